"""The gate: the corpus on both sides, and a finding for each cause of what is not exempt."""

import shlex
import time
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from yieldcheck.baseline.schema import Baseline
from yieldcheck.campaign.checking import describe_broken_cases
from yieldcheck.campaign.expectations import Expectations, mark_known
from yieldcheck.campaign.feature_findings import describe_lack
from yieldcheck.campaign.gate_checks import GateChecks, Selection
from yieldcheck.campaign.gate_tasks import describe_cases, run_gate_batch
from yieldcheck.campaign.gate_update import suggest_entries, update_gate_run
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.session import SPLIT_NOTE, Session
from yieldcheck.campaign.triage_queue import TriageQueue
from yieldcheck.campaign.updating import require_same_implementation
from yieldcheck.corpus import Entry
from yieldcheck.model.run import CaseResult, Finding, Run, Score
from yieldcheck.runs.directory import RunDirectory
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.run_sides import RunFacts
from yieldcheck.verdict.stored import Outcome, split_batches

_REDUCTION_SECONDS = 180.0
_RECORDING_SECONDS = 10.0


class GateOptions(NamedTuple):
    baseline_path: Path | None
    is_update: bool
    with_builtin: bool


class Gating(Session):
    def __init__(
        self,
        jobs: Jobs,
        facts: RunFacts,
        directory: RunDirectory,
        run: Run,
        selection: Selection,
        baseline: Baseline,
        options: GateOptions,
    ) -> None:
        super().__init__(jobs, facts, directory, run)
        self._selection = selection
        self._baseline = baseline
        self._options = options
        self._outcomes: dict[str, Outcome] = {}
        self._script_findings: list[Finding] = []
        self._queue = TriageQueue(jobs, Exclusions.collect([]), facts.builds)
        self._is_concluding = False

    def run_cases(self) -> None:
        run, options, selection = self.run, self._options, self._selection
        expectations = Expectations(self.jobs, self.facts, self._baseline, options.with_builtin)
        if options.is_update:
            require_same_implementation(expectations, options.baseline_path)
        expectations.count_blocked_cases(selection.entries)
        if not selection.is_whole:
            expectations.feature_findings = [
                f for f in expectations.feature_findings if f.count or f.kind != "missing"
            ]
        checks = GateChecks(expectations, selection)
        self._compare_corpus(checks)
        self.activity = "reducing"
        deadline = time.time() + _REDUCTION_SECONDS
        while self._queue.has_work() and time.time() < deadline:
            self._queue.reduce_wave(deadline)
        self.stop_saving()
        self._is_concluding = True
        self._list_results(expectations)
        run.error = describe_broken_cases(run.results)
        run.notes += checks.list_notes() if selection.is_whole else []
        if options.is_update and options.baseline_path and not run.error and run.cases:
            path = options.baseline_path
            changes = update_gate_run(self.jobs, run, expectations, checks, self._outcomes, path)
            self.baseline_update = path, changes
        else:
            failures = checks.list_fixed_failures(self._outcomes) | checks.list_entry_failures()
            run.failures = [*failures.values(), *expectations.list_lost_features()]
            suggest_entries(self.jobs, run, self._outcomes, self._queue)
            self._advise_recording(expectations)
        self.link_findings(self._queue)
        self.explain_findings(time.time() + _RECORDING_SECONDS)

    def get_progress(self) -> float:
        return len(self._outcomes) / len(self._selection.entries)

    def update_run(self) -> None:
        if self._is_concluding:
            return
        verdicts = [outcome.verdict for outcome in self._outcomes.values()]
        self.run.uncompared = verdicts.count("broken")
        self.run.cases = len(verdicts) - self.run.uncompared
        self.run.diverged = verdicts.count("new")
        self.run.unreduced = sum(each.failing_count for each in self._queue.list_waiting())
        self.run.findings = [*self._queue.merge()[0], *self._script_findings]

    def _compare_corpus(self, checks: GateChecks) -> None:
        entries = self._selection.entries
        runnable = [entry for entry in entries if entry.needs <= self.facts.features]
        sources = "\0".join(entry.name + entry.case.source for entry in runnable)
        self.run.case_set = sha256(sources.encode(errors="replace")).hexdigest()[:16]
        numbers = {entry.name: number for number, entry in enumerate(entries)}
        batches = split_batches(runnable, self.facts.builds)
        futures = [
            self.jobs.submit(
                run_gate_batch, batch, checks.get_exemptions(batch, self._options.is_update)
            )
            for batch in batches
        ]
        for batch, future in zip(batches, futures, strict=True):
            result = self.jobs.get_result(future)
            self._outcomes.update(
                zip((entry.name for entry in batch), result.outcomes, strict=True)
            )
            self._script_findings += result.findings.values()
            for signed in result.divergences:
                self._queue.add(signed, numbers[batch[signed.batch_index].name])
            if result.was_split and SPLIT_NOTE not in self.run.notes:
                self.run.notes.append(SPLIT_NOTE)
            if result.jit_cases is not None:
                self.run.jit_cases = (self.run.jit_cases or 0) + result.jit_cases
            self.tick()

    def _list_results(self, expectations: Expectations) -> None:
        run, entries = self.run, self._selection.entries
        causes = {finding.case: finding.id for finding in self._script_findings}
        for finding_id, numbers in self._queue.merge()[1].items():
            causes |= {entries[number].name: finding_id for number in numbers}
        known = self._make_known_findings(expectations)
        blockers = {each.feature: each.id for each in expectations.feature_findings}
        for entry in entries:
            if outcome := self._outcomes.get(entry.name):
                cause = known[outcome.entry_id].id if outcome.entry_id else causes.get(entry.name)
                ids = [cause] if cause and outcome.verdict != "passed" else []
                result = CaseResult(entry.name, entry.topic, outcome.verdict, ids, outcome.detail)
            else:
                lacking = entry.needs - self.facts.features
                ids = sorted(blockers[name] for name in lacking & blockers.keys())
                detail = describe_lack(self.facts, lacking)
                result = CaseResult(entry.name, entry.topic, "unsupported", ids, detail)
            run.results.append(result)
        run.findings += [*known.values(), *expectations.feature_findings]
        passed = sum(result.verdict == "passed" for result in run.results)
        run.score = Score(passed, run.cases - passed, len(entries) - run.cases)
        outcomes = self._outcomes.values()
        if count := sum(each.verdict == "known" and not each.entry_id for each in outcomes):
            run.notes.append(f"Cases that diverge just as on the previous build: {count:,}.")

    def _make_known_findings(self, expectations: Expectations) -> dict[str, Finding]:
        """By entry id. An entry without a reproducer is shown by its smallest case."""
        holding = (id_ for id_, each in expectations.replays.items() if each.state == "holds")
        cases: dict[str, list[tuple[Entry, Outcome]]] = {entry_id: [] for entry_id in holding}
        for entry in self._selection.entries:
            if (outcome := self._outcomes.get(entry.name)) and outcome.entry_id:
                cases.setdefault(outcome.entry_id, []).append((entry, outcome))
        findings = {
            entry_id: expectations.make_finding(replay)
            for entry_id in cases
            if (replay := expectations.get_replay(entry_id)) and replay.state != "gone"
        }
        others = [entry_id for entry_id in cases if entry_id not in findings]
        samples = [min(cases[id_], key=lambda each: len(each[0].case.source)) for id_ in others]
        for entry_id, finding in zip(
            others, self.jobs.map_batches(describe_cases, samples), strict=True
        ):
            listed = expectations.get_entry(entry_id)
            finding = replace(finding, title=listed.title or finding.title, kind=listed.kind)
            findings[entry_id] = mark_known(finding, listed)
        new_ids = {finding.id for finding in self.run.findings}
        for entry_id, finding in findings.items():
            finding.count = len(cases[entry_id])
            finding.id += "-listed" * (entry_id in new_ids)  # the same cause, in other cases
        return findings

    def _advise_recording(self, expectations: Expectations) -> None:
        path = self._options.baseline_path
        if self.run.has_failed and path and expectations.entries and not expectations.results:
            self.run.failures.insert(
                0,
                f"{shlex.quote(str(path))} records no digests, so it exempts no case. Record them "
                f"once, keeping its entries and notes: {self.run.repeat} --update-baseline",
            )
