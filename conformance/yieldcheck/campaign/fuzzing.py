"""A fuzz run: cases are compared in order, and reduction gets a fixed share of the time."""

import math
import shlex
import time
from hashlib import sha256
from pathlib import Path

from yieldcheck import corpus
from yieldcheck.baseline.schema import Baseline
from yieldcheck.campaign import checkpoint
from yieldcheck.campaign.checkpoint import Checkpoint
from yieldcheck.campaign.expectations import Expectations
from yieldcheck.campaign.fuzz_update import ExclusionLearner, suggest_entries
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.reduction_tasks import resign_cases
from yieldcheck.campaign.session import SPLIT_NOTE, Session
from yieldcheck.campaign.triage_queue import TriageQueue, Waiting
from yieldcheck.campaign.units import UnitResult, run_units, split_spans
from yieldcheck.campaign.updating import require_same_implementation
from yieldcheck.model.run import Finding, Run
from yieldcheck.runs.directory import RunDirectory
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.run_sides import RunFacts

_REDUCTION_SHARE = 0.3
_GRACE_SECONDS, _BUILD_GRACE_SECONDS = 8.0, 15.0
_WAVE_SECONDS = 8.0  # so that a finding shows early; it is improved later
_CLOSING_SECONDS = 4.0  # for baseline entries to copy, and again for step recordings
_MIN_COMPARED_SHARE = 0.5
_MAX_SAVED_WAITING = 64


class Fuzzing(Session):
    def __init__(
        self,
        jobs: Jobs,
        facts: RunFacts,
        directory: RunDirectory,
        run: Run,
        state: Checkpoint,
        baseline: Baseline,
    ) -> None:
        super().__init__(jobs, facts, directory, run)
        self._state = state
        self._plan = state.plan
        self._baseline = baseline
        self._seconds = max(0.0, (state.plan.time or math.inf) - run.seconds)
        self._started_at = time.time()
        self._stop_at = self._started_at + self._seconds
        self._reduction_seconds = 0.0
        self._expectations: Expectations | None = None
        self._exclusions = Exclusions.collect([])
        self._queue = TriageQueue(jobs, self._exclusions, facts.builds, state.findings)
        self._restore_counts()

    def run_cases(self) -> None:
        plan, state = self._plan, self._state
        expectations = self._prepare()
        spans = split_spans(plan, self.facts.builds, state.next_case, plan.cases or math.inf)
        for result in run_units(self.jobs, plan, spans, self._exclusions, self._stop_at):
            self._record_unit(result)
            while self._queue.has_work() and self._may_reduce():
                self._reduce_wave(min(self._stop_at, time.time() + _WAVE_SECONDS))
        self._finish_reduction()
        self.stop_saving()
        self._describe_coverage()
        self.run.failures = expectations.list_lost_features()
        self.run.notes += expectations.list_unused_exclusions()
        deadline = self._get_closing_deadline()
        self.link_findings(self._queue)
        if plan.update_baseline and plan.baseline and not self.run.error:
            self.activity = "finding exclusions"
            learner = ExclusionLearner(self.jobs, plan, expectations, state.next_case)
            changes = learner.update_run(self.run, self._queue, Path(plan.baseline))
            self.baseline_update = Path(plan.baseline), changes
        else:
            suggest_entries(self.jobs, self.run.findings, self._queue, self._exclusions, deadline)
        self.explain_findings(self._get_closing_deadline())

    def get_progress(self) -> float:
        by_time = (time.time() - self._started_at) / self._seconds if self._seconds else 1
        return max(by_time, self._state.next_case / (self._plan.cases or math.inf))

    def update_run(self) -> None:
        run, state, queue, totals = self.run, self._state, self._queue, self._state.totals
        findings, numbers = queue.merge()
        run.findings = [*findings, *self._list_other_findings()]
        run.cases, run.uncompared, run.diverged = totals.cases, totals.uncompared, totals.diverged
        state.failing_counts = {id_: each.failing_count for id_, each in queue.evidence.items()}
        run.unreduced = totals.diverged - sum(state.failing_counts.values())
        if totals.generated_steps:
            run.compared_share = totals.executed_steps * 10_000 // totals.generated_steps / 10_000
        waiting = queue.list_waiting()
        if self._plan.engine == "random":
            run.divergent_cases = numbers | {"": [n for each in waiting for n in each.numbers]}
        state.findings = list(queue.catalog.findings.values())
        if self._expectations:  # until then the saved ones are not back in the queue
            state.waiting = [
                (each.signed.divergence.case, each.count, each.failing_count)
                for each in sorted(waiting, key=lambda each: -each.count)[:_MAX_SAVED_WAITING]
            ]
        self.directory.write_atomically(checkpoint.FILE, state.encode())

    def list_interruption_notes(self) -> list[str]:
        return [
            f"To carry on: yieldcheck fuzz --resume --out {shlex.quote(str(self.directory.path))}"
        ]

    def _prepare(self) -> Expectations:
        plan, state, facts = self._plan, self._state, self.facts
        expectations = Expectations(self.jobs, facts, self._baseline, not plan.no_builtin_baseline)
        if plan.update_baseline:
            require_same_implementation(expectations, plan.baseline)
        if expectations.feature_findings:
            expectations.count_blocked_cases(corpus.load(facts.features))
        exclusions = self._exclusions = expectations.collect_exclusions(with_users=True)
        digest = _compute_digest([sorted(map(repr, each)) for each in exclusions])
        self.run.case_set = _compute_digest(
            [state.grammar, plan.seed, plan.engine, plan.cases, sorted(facts.features), digest]
        )
        if state.exclusions != digest and state.diverging_units and plan.engine == "random":
            self._recheck_units()
        else:
            self._queue = TriageQueue(self.jobs, exclusions, facts.builds, state.findings)
            self._restore_counts()
            self._restore_waiting()
        state.exclusions, self._expectations = digest, expectations
        return expectations

    def _restore_counts(self) -> None:
        for finding_id, evidence in self._queue.evidence.items():
            evidence.failing_count = self._state.failing_counts.get(finding_id, 0)
            evidence.numbers = list(self.run.divergent_cases.get(finding_id, ()))

    def _restore_waiting(self) -> None:
        if waiting := self._state.waiting:
            future = self.jobs.submit(resign_cases, [each[0] for each in waiting], self._exclusions)
            for signed, (_, *counts) in zip(self.jobs.get_result(future), waiting, strict=True):
                if signed:
                    self._queue.add_waiting(Waiting(signed, [], *counts))

    def _recheck_units(self) -> None:
        """The baseline has changed since these units diverged, so they run under the new one."""
        state = self._state
        queue, diverged = TriageQueue(self.jobs, self._exclusions, self.facts.builds), 0
        for result in run_units(self.jobs, self._plan, state.diverging_units, self._exclusions):
            diverged += result.totals.diverged
            for signed, number in result.divergences:
                queue.add(signed, number)
        self._queue, state.totals.diverged = queue, diverged

    def _record_unit(self, result: UnitResult) -> None:
        run, state = self.run, self._state
        state.next_case = result.stop
        state.totals.add(result.totals)
        if result.divergences:
            state.diverging_units.append((result.start, result.stop))
        for signed, number in result.divergences:
            self._queue.add(signed, number)
        for (operation, subject), count in result.exercised.items():
            row = run.exercised.setdefault(operation, {})
            row[subject] = row.get(subject, 0) + count
        if result.jit_cases is not None:
            run.jit_cases = (run.jit_cases or 0) + result.jit_cases
        self.coverage = max(self.coverage, result.coverage)
        run.cases = state.totals.cases
        self.tick()

    def _may_reduce(self) -> bool:
        if self._stop_at == math.inf:
            return True
        now = time.time()
        within_share = self._reduction_seconds <= _REDUCTION_SHARE * (now - self._started_at)
        return now < self._stop_at and within_share

    def _reduce_wave(self, deadline: float, *, improves: bool = False) -> None:
        started, listed = time.time(), len(self._queue.catalog.findings)
        self.activity = "reducing"
        step = self._queue.improve_findings if improves else self._queue.reduce_wave
        step(deadline if self._stop_at < math.inf else math.inf)
        self._reduction_seconds += time.time() - started
        self.activity = ""
        if len(self._queue.catalog.findings) > listed:
            self.save()
        self.tick()

    def _finish_reduction(self) -> None:
        queue = self._queue
        deadline = self._stop_at + (_BUILD_GRACE_SECONDS if self.facts.builds else _GRACE_SECONDS)
        if queue.has_work() and not queue.catalog.findings:
            self._reduce_wave(deadline)  # however late it is, a red run gets a reproducer
        while time.time() < deadline and (queue.has_work() or queue.list_unfinished()):
            self._reduce_wave(deadline, improves=bool(queue.list_unfinished()))

    def _get_closing_deadline(self) -> float:
        return time.time() + _CLOSING_SECONDS if self._stop_at < math.inf else math.inf

    def _list_other_findings(self) -> list[Finding]:
        """Those of the feature scripts, and of each entry that left something uncompared."""
        if not (expectations := self._expectations):
            return []
        totals, findings = self._state.totals, list(expectations.feature_findings)
        for entry in expectations.list_holding_entries(with_users=True):
            replay = expectations.get_replay(entry.id)
            count = totals.cases if entry.ignore else totals.altered_cases.get(entry.id, 0)
            if replay and (count or entry.id in expectations.entries):
                findings.append(expectations.make_finding(replay))
                findings[-1].count = count
                findings[-1].excluded_steps = totals.removed_steps.get(entry.id, 0)
        # A cause that its entry's exclusion did not keep away can come back under the same id.
        new_ids = self._queue.catalog.findings.keys()
        for finding in findings:
            finding.id += "-listed" * (finding.id in new_ids)
        return findings

    def _describe_coverage(self) -> None:
        run, totals = self.run, self._state.totals
        if totals.split_batches:
            run.notes.append(SPLIT_NOTE)
        if totals.like_previous:
            run.notes.append(
                f"Cases that diverge just as on the previous build: {totals.like_previous:,}."
            )
        if self._queue.has_work():
            run.notes += self.list_interruption_notes()
        if totals.cases == totals.uncompared:
            cause = "every case failed on both sides"
            cause = cause if totals.cases else "--cases is too small to leave this shard any"
            run.error = f"nothing was compared: {cause}"
            return
        for noun, executed, generated in (
            ("driver steps", totals.executed_steps, totals.generated_steps),
            ("program statements", totals.executed_statements, totals.generated_statements),
        ):
            if executed < generated * _MIN_COMPARED_SHARE and not run.error:
                widest = max(totals.altered_cases, key=lambda id_: totals.altered_cases[id_])
                run.error = (
                    f"the baseline's exclusions leave only {executed / generated:.0%} of the "
                    f"generated {noun}, and a verdict needs half. The widest is that of {widest}"
                )


def _compute_digest(parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]
