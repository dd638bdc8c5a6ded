"""Several runs together: targets side by side, or one target before and after."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from yieldcheck.model.run import Finding, Run, Score
from yieldcheck.model.side_info import SideInfo
from yieldcheck.report import wording
from yieldcheck.report.changes import Changes, classify_changes, exempt_unchanged, has_same_cases
from yieldcheck.report.scoring import get_topic, score_topics
from yieldcheck.report.text import counted
from yieldcheck.runs import layout
from yieldcheck.runs.directory import build_summary

CHANGE_LABELS = {
    "new": "new",
    "fixed": "fixed",
    "unchanged": "unchanged",
    "only_later": "only in the later run",
    "only_earlier": "only in the earlier run",
}


class Column(NamedTuple):
    run: Run
    origin: str
    """The name of the directory that `run` was read from."""
    directory: str
    """The path of its own report, relative to the comparison's."""


def get_side_key(side: SideInfo) -> tuple[str, ...]:
    """Equal for one implementation run in one way, whatever its path and build."""
    return side.implementation, *side.language.split(".")[:2], get_short_name(side)


def get_short_name(side: SideInfo) -> str:
    """The side's command without directories."""
    return " ".join(PurePath(word).name for word in side.name.split())


@dataclass
class Comparison:
    columns: list[Column]

    @property
    def runs(self) -> list[Run]:
        return [column.run for column in self.columns]

    @cached_property
    def changes(self) -> Changes | None:
        """Only for two runs of one target."""
        if len(self.runs) != 2 or len({get_side_key(run.target) for run in self.runs}) != 1:
            return None
        return classify_changes(*self.runs)

    @cached_property
    def verdict_runs(self) -> list[Run]:
        """The runs that decide the exit status."""
        if self.changes is None:
            return self.runs
        return [exempt_unchanged(self.runs[0], self.runs[1], self.changes)]

    @cached_property
    def rows(self) -> list[tuple[Finding, list[Finding | None]]]:
        """Each distinct finding, with each run's own record of it."""
        by_id = [{finding.id: finding for finding in run.findings} for run in self.runs]
        distinct: dict[str, Finding] = {}
        for finding in wording.sort_findings(each for run in self.runs for each in run.findings):
            distinct.setdefault(finding.id, finding)
        return [(each, [findings.get(each.id) for findings in by_id]) for each in distinct.values()]

    @cached_property
    def topics(self) -> dict[str, list[Score | int]]:
        """For each run, a gate's score in the topic, or else its number of findings there."""
        cells: list[dict[str, Score | int]] = [
            {**score_topics(run)} if run.score else {**Counter(map(get_topic, run.findings))}
            for run in self.runs
        ]
        defaults: list[Score | int] = [Score(0, 0, 0) if run.score else 0 for run in self.runs]
        rows = {
            topic: [each.get(topic, default) for each, default in zip(cells, defaults, strict=True)]
            for topic in sorted(set().union(*cells))
        }
        return dict(sorted(rows.items(), key=lambda row: -sum(map(_count_failures, row[1]))))

    @property
    def names(self) -> list[str]:
        """For each column, the shortest name that distinguishes it from the others."""
        if self.changes is not None:
            return ["earlier", "later"]
        targets = [run.target for run in self.runs]
        for names in (
            [target.label for target in targets],
            [f"{target.label} ({get_short_name(target)})" for target in targets],
        ):
            if len(set(names)) == len(names):
                return names
        return [f"{column.run.target.label} ({column.origin})" for column in self.columns]

    @property
    def exit_status(self) -> int:
        return max(map(wording.get_exit_status, self.verdict_runs))

    @property
    def headline(self) -> wording.Headline:
        if self.changes is None:
            text = f"{counted(len(self.rows), 'finding')} in {counted(len(self.columns), 'run')}"
        else:
            text = ", ".join(
                f"{len(findings):,} {CHANGE_LABELS[change]}"
                for change, findings in self.changes.items()
                if findings or not change.startswith("only")
            )
        return wording.Headline(("pass", "fail", "warn")[self.exit_status], text)

    @property
    def problems(self) -> list[str]:
        runs = self.runs if self.changes is None else [self.runs[0], *self.verdict_runs]
        return [
            f"{name}: {problem}"
            for name, run in zip(self.names, runs, strict=True)
            for problem in wording.list_problems(run)
        ]

    @property
    def notes(self) -> list[str]:
        first, notes = self.runs[0], []
        if len({run.oracle.label for run in self.runs}) > 1:
            notes.append("The runs had different oracles, which may account for a difference.")
        if len({(run.command, run.cases) for run in self.runs}) > 1 or (
            first.command == "fuzz" and not all(has_same_cases(first, run) for run in self.runs)
        ):
            notes.append(
                "The runs did not have the same cases, so a finding that one lacks "
                "may only have been missed."
            )
        if self.changes and (self.changes["only_later"] or self.changes["only_earlier"]):
            notes.append(
                "A finding is new or fixed only if the other run passed one of its cases. "
                "To run every case on both builds, use --previous."
            )
        return notes

    def render_json(self) -> str:
        summary = {
            "format": layout.FORMAT,
            "complete": all(run.complete for run in self.runs),
            "runs": [
                {"folder": each.directory, **build_summary(each.run)} for each in self.columns
            ],
        }
        if self.changes is not None:
            summary["changes"] = {
                change: [finding.id for finding in findings]
                for change, findings in self.changes.items()
            }
        return json.dumps(summary, indent=1) + "\n"


def _count_failures(cell: Score | int) -> int:
    return cell.failed if isinstance(cell, Score) else cell
