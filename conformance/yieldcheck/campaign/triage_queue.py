"""Decides which divergences to reduce, and files the others under findings.

No verdict rests on it. Divergences are taken in a fixed order and in waves of a fixed size, so
that without a time limit the findings do not depend on the number of jobs.
"""

import math
from collections.abc import Container, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.reduction_tasks import (
    SignedDivergence,
    reduce_divergences,
    reduce_history,
    resign_cases,
)
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.run import Finding
from yieldcheck.model.trace import get_failure
from yieldcheck.triage.catalog import Catalog
from yieldcheck.triage.diagnosis import Diagnosis
from yieldcheck.triage.merging import merge_findings, resolve_canonical_ids
from yieldcheck.verdict.exclusions import Exclusions

_WAVE_SIZE = 16
_TASK_SIZE = 8  # the reductions of one task share their batches and builds
_MAX_WAITING = 8  # in one group; a further divergence is filed with the largest of them
_MAX_EXAMPLES = 12
_AUDITS_PER_DIVERGENCE = 0.01
MAX_CASE_NUMBER = 100_000  # numbers are kept below this, so that memory is bounded


@dataclass
class Waiting:
    """A divergence, which stands for `count` cases."""

    signed: SignedDivergence
    numbers: list[int]
    count: int = 1
    failing_count: int = 0


@dataclass
class Evidence:
    """What is kept of a finding's cases."""

    reduced: Case | None = None
    is_minimal: bool = True
    examples: list[CaseDivergence] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    failing_count: int = 0


@dataclass
class _Group:
    waiting: list[Waiting] = field(default_factory=list)
    seen_count: int = 0
    reduction_count: int = 0
    last_id: str = ""
    is_audited: bool = False
    """Whether it is reduced although a finding seems to explain it."""


class TriageQueue:
    def __init__(
        self, jobs: Jobs, exclusions: Exclusions, builds: bool, findings: Iterable[Finding] = ()
    ) -> None:
        self.catalog = Catalog(list(findings))
        self.evidence = {finding_id: Evidence() for finding_id in self.catalog.findings}
        self._jobs = jobs
        self._exclusions = exclusions
        self._builds = builds
        self._audit_credit = 0.0
        self._groups: dict[Hashable, _Group] = {}
        self._history_ids: dict[tuple[str, str], str] = {}

    def add(self, signed: SignedDivergence, number: int) -> None:
        numbers = [number] if number < MAX_CASE_NUMBER else []
        self.add_waiting(Waiting(signed, numbers, 1, int(signed.fails)))

    def add_waiting(self, item: Waiting) -> None:
        group = self._groups.setdefault(item.signed.signature.group, _Group())
        group.seen_count += item.count
        self._audit_credit += 0 if self._builds else _AUDITS_PER_DIVERGENCE
        self._route(group, item)

    def list_waiting(self) -> list[Waiting]:
        return [item for group in self._groups.values() for item in group.waiting]

    def has_work(self) -> bool:
        return any(group.waiting for group in self._groups.values())

    def reduce_wave(self, deadline: float) -> None:
        """Reduce the smallest case of several groups, those least examined first."""
        groups = sorted((each for each in self._groups.values() if each.waiting), key=self._rank)
        groups = groups[:_WAVE_SIZE]
        items = [group.waiting[0] for group in groups]
        diagnoses = self._diagnose([item.signed.divergence for item in items], deadline)
        for group, item, diagnosis in zip(groups, items, diagnoses, strict=True):
            if diagnosis:
                finding_id = self._add_diagnosis(item, diagnosis)
            else:
                finding_id = self._add_history(item, deadline)
            group.waiting.remove(item)
            group.reduction_count += 1
            group.last_id = finding_id
            self._attribute(item, finding_id)
        for group in self._groups.values():
            waiting, group.waiting = group.waiting, []
            for item in waiting:
                self._route(group, item)

    def list_unfinished(self) -> list[str]:
        """The ids of the findings whose reduction a deadline cut short."""
        return [finding_id for finding_id, each in self.evidence.items() if not each.is_minimal]

    def improve_findings(self, deadline: float) -> None:
        """Go on reducing some unfinished findings, each from where it stopped."""
        ids = self.list_unfinished()[:_WAVE_SIZE]
        cases = [case for each in ids if (case := self.evidence[each].reduced)]
        signed = self._jobs.get_result(self._jobs.submit(resign_cases, cases, self._exclusions))
        pending = {}
        for finding_id, each in zip(ids, signed, strict=True):
            self.evidence[finding_id].is_minimal = True
            if each:
                pending[finding_id] = each
        diagnoses = self._diagnose([each.divergence for each in pending.values()], deadline, ids)
        for (old_id, each), diagnosis in zip(pending.items(), diagnoses, strict=True):
            if diagnosis:
                findings, old = self.catalog.findings, self.evidence.pop(old_id)
                item = Waiting(each, old.numbers, findings.pop(old_id).count, old.failing_count)
                self.catalog = Catalog(list(findings.values()))
                new_id = self._add_diagnosis(item, diagnosis)
                self._attribute(item, new_id)
                for group in self._groups.values():
                    group.last_id = new_id if group.last_id == old_id else group.last_id

    def merge(self) -> tuple[list[Finding], dict[str, list[int]]]:
        """One finding for each cause, and the numbers of its cases."""
        merged: list[Finding] = []
        numbers: dict[str, list[int]] = {}
        for change in "regressed", "changed", "", "fixed":
            findings = [each for each in self.catalog.findings.values() if each.change == change]
            failing_ids = set()
            for finding_id, canonical_id in resolve_canonical_ids(findings).items():
                numbers.setdefault(canonical_id, []).extend(self.evidence[finding_id].numbers)
                if self.evidence[finding_id].failing_count:
                    failing_ids.add(canonical_id)
            merged += [
                replace(each, status="new" if each.id in failing_ids else "known")
                for each in merge_findings(findings)
            ]
        return merged, numbers

    def _route(self, group: _Group, item: Waiting) -> None:
        """A group that nothing explains gets more reductions as it grows. A few others get one."""
        matched_id = self.catalog.match(item.signed.signature)
        if matched_id:
            if self._audit_credit >= 1 and not (group.is_audited or group.reduction_count):
                self._audit_credit -= 1
                group.is_audited = True
            allowance = int(group.is_audited and not group.waiting)
        else:
            allowance = 1 + int(math.log(group.seen_count, 4))
        if group.reduction_count >= allowance:
            self._attribute(item, matched_id or group.last_id)
            return
        group.waiting.append(item)
        group.waiting.sort(key=lambda each: len(each.signed.divergence.case.source))
        if len(group.waiting) > _MAX_WAITING:
            extra, last = group.waiting.pop(), group.waiting[-1]
            last.count += extra.count
            last.failing_count += extra.failing_count
            last.numbers += extra.numbers

    def _rank(self, group: _Group) -> tuple[bool, bool, int, int]:
        first = group.waiting[0]
        is_explained = self.catalog.match(first.signed.signature) is not None
        size = len(first.signed.divergence.case.source)
        return is_explained, not first.failing_count, group.reduction_count, size

    def _diagnose(
        self, divergences: list[CaseDivergence], deadline: float, improved_ids: Container[str] = ()
    ) -> list[Diagnosis | None]:
        known = [
            finding
            for id_, finding in self.catalog.findings.items()
            if self.evidence[id_].is_minimal and id_ not in improved_ids
        ]
        task = partial(
            reduce_divergences, exclusions=self._exclusions, deadline=deadline, known=known
        )
        return list(self._jobs.map_batches(task, divergences, _TASK_SIZE))

    def _add_diagnosis(self, item: Waiting, diagnosis: Diagnosis) -> str:
        finding_id = self.catalog.add(item.signed.signature, diagnosis)
        self.evidence.setdefault(finding_id, Evidence(diagnosis.case, diagnosis.is_minimal))
        return finding_id

    def _add_history(self, item: Waiting, deadline: float) -> str:
        """A history is slow to reduce, so one stands for all that end in the same way."""
        signed = item.signed
        key = (
            get_failure(signed.divergence.oracle_trace),
            get_failure(signed.divergence.target_trace),
        )
        if key not in self._history_ids:
            future = self._jobs.submit(reduce_history, signed, self._exclusions, deadline)
            finding = self._jobs.get_result(future)
            self.catalog.findings.setdefault(finding.id, replace(finding, count=0))
            self.evidence.setdefault(finding.id, Evidence())
            self._history_ids[key] = finding.id
        return self._history_ids[key]

    def _attribute(self, item: Waiting, finding_id: str) -> None:
        self.catalog.findings[finding_id].count += item.count
        evidence = self.evidence[finding_id]
        evidence.numbers += item.numbers
        evidence.failing_count += item.failing_count
        if len(evidence.examples) < _MAX_EXAMPLES:
            evidence.examples.append(item.signed.divergence)
