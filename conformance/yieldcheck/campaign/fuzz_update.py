"""Baseline entries for what `fuzz` finds: each with an exclusion that keeps its bug away."""

import math
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from yieldcheck.baseline.schema import BaselineEntry
from yieldcheck.baseline.writing import Changes, format_entry
from yieldcheck.campaign.checkpoint import Plan
from yieldcheck.campaign.exclusion_search import Problem, add_exclusions, list_agreements
from yieldcheck.campaign.expectations import Expectations, mark_known
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.triage_queue import Evidence, TriageQueue
from yieldcheck.campaign.units import run_units, split_spans
from yieldcheck.campaign.updating import (
    add_entry,
    describe_changes,
    list_features,
    make_entries,
    record_features,
    revise_changed_entries,
)
from yieldcheck.model.run import Finding, Run
from yieldcheck.verdict.exclusions import Exclusions, describe_exclusions
from yieldcheck.verdict.replay import verify_exclusions
from yieldcheck.verdict.run_sides import Sides

_MAX_EXTRA_CASES = 20_000  # beyond the run's own, so that the exclusions also hold on other seeds
_MAX_ROUNDS = 200


def suggest_entries(
    jobs: Jobs, findings: Sequence[Finding], queue: TriageQueue, base: Exclusions, deadline: float
) -> None:
    """Give each new finding the entry that a user can copy from the report."""
    new = [finding for finding in findings if finding.status == "new"]
    for finding, entry in zip(
        new, make_excluding_entries(jobs, new, queue, base, deadline), strict=True
    ):
        finding.baseline_entry = format_entry(entry)


class ExclusionLearner:
    """Adds exclusions, and runs the cases again, until a whole pass over them is clean."""

    def __init__(self, jobs: Jobs, plan: Plan, expectations: Expectations, case_count: int) -> None:
        self._jobs = jobs
        self._plan = plan
        self._expectations = expectations
        self._changes = Changes(expectations.facts.target.info.implementation)
        self._holding = expectations.list_holding_entries(with_users=True)
        self._listed: list[Finding] = []
        self._unexcluded: dict[str, Finding] = {}
        builds = expectations.facts.builds
        stop = case_count + (0 if builds else min(case_count, _MAX_EXTRA_CASES))
        self._spans = deque(split_spans(plan, builds, 0, case_count))
        self._spans += split_spans(plan, builds, case_count, stop)

    def update_run(self, run: Run, queue: TriageQueue, path: Path) -> Changes:
        """`queue` holds the run's findings. Those that get an exclusion become known."""
        expectations, changes = self._expectations, self._changes
        record_features(self._jobs, expectations, changes)
        revise_changed_entries(expectations, changes)
        revised = [later for _, later in changes.revised if later.reproducer]
        self._holding += self._jobs.get_result(self._jobs.submit(_verify, revised))
        if not expectations.baseline.features:
            changes.features = list_features(expectations)
        if run.diverged:
            found_ids = set(queue.catalog.findings)
            flaky: dict[str, Finding] = {}  # a clean pass does not show that these are avoided
            for round_index in range(_MAX_ROUNDS):
                flaky |= {each.id: each for each in queue.merge()[0] if each.kind == "flaky"}
                self._learn(queue, is_first=not round_index)
                queue, run.diverged, is_clean = self._run_pass()
                if is_clean:
                    break
            remaining = {each.id: each for each in queue.merge()[0] if each.status == "new"}
            run.diverged += sum(each.count for id_, each in flaky.items() if id_ not in remaining)
            unexplained = list((flaky | remaining).values())
            others = [each for each in run.findings if each.id not in found_ids]
            run.findings, run.unreduced = [*unexplained, *self._listed, *others], 0
            for entry_id in (each.id for each in unexplained):
                run.notes.append(
                    f"No exclusion keeps {entry_id} away, so the baseline cannot list it. "
                    "To see past it, compare with an earlier build: --previous."
                )
        run.notes += describe_changes(path, changes)
        return changes

    def _run_pass(self) -> tuple[TriageQueue, int, bool]:
        """From where the last pass stopped, until a unit shows a cause that was not tried."""
        exclusions = Exclusions.collect(self._holding)
        for finding in self._unexcluded.values():
            finding.count = 0
        builds = self._expectations.facts.builds
        queue = TriageQueue(self._jobs, exclusions, builds, self._unexcluded.values())
        diverged = 0
        with closing(run_units(self._jobs, self._plan, list(self._spans), exclusions)) as results:
            for result in results:
                diverged += result.totals.diverged
                for signed, number in result.divergences:
                    if signed.fails:
                        queue.add(signed, number)
                while queue.has_work():
                    queue.reduce_wave(math.inf)
                self._spans.rotate(-1)
                if queue.catalog.findings.keys() - self._unexcluded.keys():
                    return queue, diverged, False
        return queue, diverged, True

    def _learn(self, queue: TriageQueue, is_first: bool) -> None:
        """The simplest finding first, as its exclusion may cover others."""
        findings = [
            finding
            for finding in queue.catalog.findings.values()
            if finding.id not in self._unexcluded and queue.evidence[finding.id].failing_count
        ]
        findings.sort(key=lambda each: (len(each.needs), len(each.source)))
        base = Exclusions.collect(self._holding)
        for finding, entry in zip(
            findings, make_excluding_entries(self._jobs, findings, queue, base), strict=True
        ):
            reduced, current = queue.evidence[finding.id].reduced, Exclusions.collect(self._holding)
            if current != base and (
                reduced is None
                or self._jobs.get_result(self._jobs.submit(list_agreements, [reduced], current))[0]
            ):
                continue  # if it is not gone, the next pass finds it again
            if describe_exclusions(entry):
                self._list_entry(finding, entry)
            elif reduced or not is_first:  # a resumed run has no reduced case at first
                self._unexcluded[finding.id] = finding

    def _list_entry(self, finding: Finding, entry: BaselineEntry) -> None:
        """An entry whose own reproducer meets the exclusion gets it, and keeps its notes."""
        changes = self._changes
        earlier = next((each for each in self._holding if each.id == entry.id), None)
        merged = earlier and replace(
            earlier,
            disable=sorted({*earlier.disable, *entry.disable}),
            stop_before=list(dict.fromkeys([*earlier.stop_conditions, *entry.stop_conditions])),
            ignore=sorted({*earlier.ignore, *entry.ignore}),
        )
        is_users = entry.id not in self._expectations.builtin_entries
        if (
            merged
            and is_users
            and self._jobs.get_result(self._jobs.submit(_verify, [merged])) == [merged]
        ):
            self._holding = [merged if each is earlier else each for each in self._holding]
            if listed := self._expectations.entries.get(entry.id):
                changes.revised = [each for each in changes.revised if each[0] is not listed]
                changes.revised.append((listed, merged))
            else:
                changes.added = [merged if each is earlier else each for each in changes.added]
        else:
            entry = add_entry(self._expectations, changes, entry)
            self._holding.append(entry)
            self._listed.append(mark_known(finding, entry))


def _verify(sides: Sides, entries: Sequence[BaselineEntry]) -> list[BaselineEntry]:
    return verify_exclusions(sides.pair, entries)


def make_excluding_entries(
    jobs: Jobs,
    findings: Sequence[Finding],
    queue: TriageQueue,
    base: Exclusions,
    deadline: float = math.inf,
) -> list[BaselineEntry]:
    """An entry for each finding, with an exclusion where one is verified before `deadline`."""
    entries = make_entries(jobs, findings)
    problems = {}
    for index, entry in enumerate(entries):
        evidence = queue.evidence.get(entry.id, Evidence())
        if entry.reproducer and evidence.reduced and not findings[index].change:
            problems[index] = Problem(entry, evidence.reduced, evidence.examples)
    task = partial(add_exclusions, base=base, deadline=deadline)
    solved = dict(zip(problems, jobs.map_batches(task, list(problems.values()), 2), strict=True))
    return [solved.get(index, entry) for index, entry in enumerate(entries)]
