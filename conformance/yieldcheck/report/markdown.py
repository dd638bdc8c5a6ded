"""summary.md, for a CI job's summary page."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple

from yieldcheck.model.run import Run
from yieldcheck.report import scoring, wording
from yieldcheck.report.bug_report import render_bug_report
from yieldcheck.report.comparison import CHANGE_LABELS, Comparison
from yieldcheck.report.markdown_syntax import (
    escape_inline,
    format_code_block,
    format_paragraph,
    format_table,
)
from yieldcheck.report.text import BLOCK

_MAX_BYTES = 1_000_000  # GitHub drops a job summary of more than 1 MiB
_MAX_GATE_ROWS = 10
_ICONS = {"pass": "✅", "fail": "❌", "warn": "⚠️"}


def render_summary(run: Run) -> str:
    return _join_within_limit(_generate_summary(run))


def render_comparison(comparison: Comparison) -> str:
    return _join_within_limit(_generate_comparison(comparison))


def _join_within_limit(blocks: Iterable[str]) -> str:
    """As many whole blocks as a job summary can hold."""
    kept, size = [], 0
    for block in blocks:
        size += len(block.encode()) + 1
        if size > _MAX_BYTES:
            kept.append("\nThe rest is too long for a job summary. It is in `index.html`.\n")
            break
        kept.append(block)
    return "\n".join(kept)


def _format_heading(headline: wording.Headline, problems: list[str]) -> list[str]:
    title = f"## {_ICONS[headline.outcome]} yieldcheck: {headline.text}\n"
    return [title, *(f"> **{escape_inline(problem, BLOCK)}**\n" for problem in problems)]


def _generate_summary(run: Run) -> Iterator[str]:
    yield from _format_heading(wording.get_headline(run), wording.list_problems(run))
    if score := wording.describe_score(run):
        yield f"**{score}**\n"
    sides = (
        f"{role} **{escape_inline(side.label)}**" for role, side in wording.list_sides(run).items()
    )
    yield f"With {', '.join(sides)}: {escape_inline(wording.describe_extent(run))}.\n"
    yield format_code_block(run.repeat, "sh")
    yield from map(format_paragraph, wording.list_notes(run))
    if score:
        yield from _generate_gate_tables(run)
    if run.unsupported:
        yield format_paragraph(f"Unsupported: {', '.join(run.unsupported)}.")
    findings = wording.sort_findings(run.findings)
    if findings:
        rows = (
            [
                finding.status,
                finding.kind,
                finding.title + "".join(f" ({tag})" for tag in wording.list_tags(finding, run)),
                wording.describe_count(finding, run),
                finding.id,
            ]
            for finding in findings
        )
        yield from format_table(["Status", "Kind", "Finding", "Cases", "Id"], rows)
    for finding in findings:
        if finding.status == "new":
            report = render_bug_report(finding, run)
            yield f"<details><summary>{finding.id}</summary>\n\n{report}\n</details>\n"


def _generate_gate_tables(run: Run) -> Iterator[str]:
    tables = {
        ("Fix first", "Unlocks", "Affects"): [
            (task.title, task.unlocked_count, task.affected_count)
            for task in scoring.list_tasks(run)
        ],
        ("Worst topics", "Passed", "Failed", "Not run"): [
            (topic, *astuple(score))
            for topic, score in scoring.score_topics(run).items()
            if score.failed or score.not_run
        ],
        ("Not run because", "Cases"): scoring.count_not_run_reasons(run),
    }
    for header, rows in tables.items():
        cells = [[name, *(f"{n:,}" for n in counts)] for name, *counts in rows[:_MAX_GATE_ROWS]]
        if len(rows) > _MAX_GATE_ROWS:
            cells.append([f"and {len(rows) - _MAX_GATE_ROWS:,} more, in index.html"])
        if cells:
            yield from format_table([*header], cells)


def _generate_comparison(comparison: Comparison) -> Iterator[str]:
    yield from _format_heading(comparison.headline, comparison.problems)
    runs = (
        [
            name,
            run.target.label,
            run.oracle.label,
            wording.get_headline(run).text,
            wording.describe_score(run) or wording.describe_extent(run),
        ]
        for name, run in zip(comparison.names, comparison.runs, strict=True)
    )
    yield from format_table(["Run", "Target", "Oracle", "Verdict", "Cases"], runs)
    yield from map(format_paragraph, comparison.notes)
    if comparison.changes is None:
        rows = (
            [finding.title, finding.kind, *(each.status if each else "" for each in records)]
            for finding, records in comparison.rows
        )
        yield from format_table(["Finding", "Kind", *comparison.names], rows)
    else:
        rows = (
            [CHANGE_LABELS[change], finding.kind, finding.title, finding.id]
            for change, findings in comparison.changes.items()
            for finding in findings
        )
        yield from format_table(["Change", "Kind", "Finding", "Id"], rows)
