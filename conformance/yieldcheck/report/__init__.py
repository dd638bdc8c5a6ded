"""Reports: runs as a page, as JUnit XML, as Markdown and in the terminal.

Imports wait until they are needed, so that using `report.text` does not load Jinja2 and Pygments.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from yieldcheck.model.run import Run
    from yieldcheck.report.comparison import Comparison
    from yieldcheck.runs.directory import RunDirectory


def write_reports(directory: RunDirectory, run: Run) -> None:
    from yieldcheck.report import junit, markdown, page

    directory.write_atomically("junit.xml", junit.render_junit([run]))
    directory.write_atomically("summary.md", markdown.render_summary(run))
    directory.write_atomically("index.html", page.render_run(run))


def write_comparison(directory: RunDirectory, comparison: Comparison) -> None:
    from yieldcheck.report import junit, markdown, page

    directory.write_atomically("summary.json", comparison.render_json())
    directory.write_atomically("junit.xml", junit.render_junit(comparison.verdict_runs))
    directory.write_atomically("summary.md", markdown.render_comparison(comparison))
    directory.write_atomically("index.html", page.render_comparison(comparison))
