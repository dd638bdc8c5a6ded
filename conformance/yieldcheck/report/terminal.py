"""The summary that is printed at the end of a run."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from yieldcheck.model.run import Finding, Run
from yieldcheck.report import scoring, wording
from yieldcheck.report.comparison import CHANGE_LABELS, Comparison
from yieldcheck.report.text import printable, printable_line
from yieldcheck.runs import layout

_STYLES = {"pass": "bold green", "fail": "bold red", "warn": "bold yellow"}
_MAX_FINDINGS = {"new": 50, "known": 10}
_MAX_GATE_ROWS = 5


def print_summary(run: Run, directory: Path) -> None:
    lines = [
        Text.assemble((f"{role.capitalize():7} ", "dim"), printable_line(side.label))
        for role, side in wording.list_sides(run).items()
    ]
    lines.append(Text(printable_line(wording.describe_extent(run))))
    lines += [Text(printable(note)) for note in wording.list_notes(run)]
    missing = {finding.feature for finding in run.findings if finding.kind == "missing"}
    if unsupported := [feature for feature in run.unsupported if feature not in missing]:
        lines.append(Text.assemble(("Unsupported: ", "dim"), printable(", ".join(unsupported))))
    for status in _MAX_FINDINGS:
        if findings := wording.sort_findings(f for f in run.findings if f.status == status):
            lines += [Text(), *_format_findings(findings, run, directory)]
    if score := wording.describe_score(run):
        lines += [*_format_gate_lists(run), Text(), Text(score, "bold")]
    _print_with_verdict(lines, wording.list_problems(run), wording.get_headline(run), directory)


def print_comparison(comparison: Comparison, directory: Path) -> None:
    lines = []
    for name, run in zip(comparison.names, comparison.runs, strict=True):
        cases = wording.describe_score(run) or wording.describe_extent(run)
        lines.append(Text(printable_line(f"{name}: {wording.get_headline(run).text}; {cases}")))
    lines += map(Text, comparison.notes)
    for change, findings in (comparison.changes or {}).items():
        if findings and change != "unchanged":
            lines += [Text(), Text(CHANGE_LABELS[change].capitalize(), "bold")]
            lines += [
                Text(f"  {finding.kind:14}{printable_line(finding.title)}")
                for finding in findings[: _MAX_FINDINGS["new"]]
            ]
    _print_with_verdict(lines, comparison.problems, comparison.headline, directory)


def _print_with_verdict(
    lines: list[Text], problems: list[str], headline: wording.Headline, directory: Path
) -> None:
    lines = [*lines, Text(), *(Text(printable(problem), "yellow") for problem in problems)]
    verdict = Text(headline.text, _STYLES[headline.outcome])
    report = Text("Report: " + printable(str(directory / "index.html")))
    text = Text("\n").join([*lines, verdict, report])
    Console(soft_wrap=True).print(text)  # a path that is not wrapped can be clicked and copied


def _format_gate_lists(run: Run) -> Iterator[Text]:
    topics = scoring.score_topics(run).items()
    lists = {
        "Worst topics, by failed cases": [(name, s.failed) for name, s in topics if s.failed],
        "Not run": scoring.count_not_run_reasons(run),
        "Fix first, by the cases that each would unlock": [
            (task.title, task.unlocked_count) for task in scoring.list_tasks(run)
        ],
    }
    for heading, rows in lists.items():
        if rows:
            yield from (Text(), Text(heading, "bold"))
        for name, count in rows[:_MAX_GATE_ROWS]:
            yield Text(f"{count:7,}  {printable_line(name)}")
        if len(rows) > _MAX_GATE_ROWS:
            yield Text(f"{'':9}and {len(rows) - _MAX_GATE_ROWS:,} more, in the report", "dim")


def _format_findings(findings: list[Finding], run: Run, directory: Path) -> Iterator[Text]:
    """`findings` have one status. Missing features share a line, as they come in dozens."""
    status = findings[0].status
    bugs = [finding for finding in findings if finding.kind != "missing"]
    yield from (_format_finding(each, run, directory) for each in bugs[: _MAX_FINDINGS[status]])
    if (omitted_count := len(bugs) - _MAX_FINDINGS[status]) > 0:
        yield Text(f"and {omitted_count:,} more {status}, in the report", "dim")
    for role in "target", "oracle":
        if missing := [f for f in findings if f.kind == "missing" and f.at_fault == role]:
            features = printable(", ".join(each.feature or each.id for each in missing))
            yield Text.assemble(_format_labels(missing[0]), f"The {role} lacks {features}")


def _format_labels(finding: Finding) -> Text:
    style = "bold red" if finding.status == "new" else "dim"
    return Text.assemble((f"{finding.status:6}", style), (f"{finding.kind:14}", "cyan"))


def _format_finding(finding: Finding, run: Run, directory: Path) -> Text:
    text = Text.assemble(
        _format_labels(finding),
        printable_line(finding.title),
        (f" ({wording.describe_count(finding, run)})", "dim"),
        *((f" [{printable_line(tag)}]", "yellow") for tag in wording.list_tags(finding, run)),
    )
    if finding.status == "new":
        reproducer = directory / layout.get_reproducer_path(finding.id)
        text.append(f"\n{'':20}{printable(str(reproducer))}", "dim")
    return text
