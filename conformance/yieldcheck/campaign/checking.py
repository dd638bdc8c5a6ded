"""Compares the user's own scripts, each in fresh processes and where it lives."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from yieldcheck import stepping
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.session import Session
from yieldcheck.compare.scripts import Uncomparable, compare_script
from yieldcheck.model.run import CaseResult, Finding, Run
from yieldcheck.runs.directory import RunDirectory
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.blame import trim_diagnostic
from yieldcheck.triage.scripts import make_script_finding
from yieldcheck.verdict.run_sides import RunFacts, Sides

_TOPIC = "scripts"
_MAX_NAMED = 10


class Checking(Session):
    def __init__(
        self,
        jobs: Jobs,
        facts: RunFacts,
        directory: RunDirectory,
        run: Run,
        scripts: Mapping[Path, str],
        records_steps: bool,
    ) -> None:
        """With `records_steps`, scripts that agree are recorded too, which runs them again."""
        super().__init__(jobs, facts, directory, run)
        self._scripts = scripts
        self._records_steps = records_steps

    def run_cases(self) -> None:
        run = self.run
        task = partial(_check_scripts, records_steps=self._records_steps)
        for result, finding in self.jobs.map_batches(task, list(self._scripts.items()), size=1):
            run.results.append(result)
            run.findings += [finding] if finding else []
            run.cases += result.verdict in ("passed", "new")
            run.diverged += result.verdict == "new"
            self.tick()
        run.error = describe_broken_cases(run.results)
        self.explain_findings(math.inf, in_place=True)

    def get_progress(self) -> float:
        return len(self.run.results) / len(self._scripts)


def describe_broken_cases(results: Sequence[CaseResult]) -> str:
    lines = [f"{r.name} was not compared, as {r.detail}" for r in results if r.verdict == "broken"]
    if len(lines) > _MAX_NAMED:
        lines[_MAX_NAMED:] = [f"and {len(lines) - _MAX_NAMED} more"]
    return "\n".join(lines)


def _check_scripts(
    sides: Sides, scripts: Sequence[tuple[Path, str]], records_steps: bool
) -> list[tuple[CaseResult, Finding | None]]:
    return [_check_script(sides.pair, path, source, records_steps) for path, source in scripts]


def _check_script(
    pair: Pair, path: Path, source: str, records_steps: bool
) -> tuple[CaseResult, Finding | None]:
    name = str(path)
    if not source.strip():
        return CaseResult(name, _TOPIC, "unsupported", detail="it is empty"), None
    try:
        comparison = compare_script(pair, lambda side: side.run_file(path))
    except Uncomparable as reason:
        return CaseResult(name, _TOPIC, "broken", detail=str(reason)), None
    outputs = comparison.oracle_text, comparison.target_text
    if outputs[0] == outputs[1]:
        steps = stepping.record(source, *pair.sides, path=path) if records_steps else {}
        return CaseResult(name, _TOPIC, "passed", source=source, steps=steps), None
    finding = make_script_finding(pair, name, _TOPIC, source, outputs)
    finding.count = 1
    is_oracles = finding.at_fault == "oracle"
    finding.diagnostic = trim_diagnostic(
        comparison.oracle_errors if is_oracles else comparison.target_errors
    )
    if comparison.is_flaky and finding.kind not in ("crash", "hang"):
        finding.kind = "flaky"
    if comparison.vm_limits:
        finding.reason = "The script meets a limit of the VM: " + " ".join(comparison.vm_limits)
    return CaseResult(name, _TOPIC, "new", [finding.id]), finding
