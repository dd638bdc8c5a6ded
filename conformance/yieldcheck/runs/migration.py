"""Derives the fields that release 0.1.0 did not store from those that it did."""

from collections import Counter
from pathlib import PurePath

from yieldcheck.model.run import Finding, Run, Score
from yieldcheck.runs.options import parse_options

_FAILURES = ("[crash", "[hang", "[refused")


def migrate_run(run: Run, unconfirmed_count: int) -> None:
    options = parse_options(run.repeat)
    baseline = PurePath(options.get("--baseline", "")).name
    run.case_set = f"0.1.0 {run.command} {run.seed} {run.engine} {baseline} {run.unsupported}"
    if unconfirmed_count:
        run.notes.append(
            f"Divergences that did not repeat in a fresh process: {unconfirmed_count:,}. "
            "yieldcheck 0.1.0, which wrote this run, left them out of its verdict."
        )
    if run.command == "gate":
        verdicts = Counter(result.verdict for result in run.results)
        failed = verdicts["new"] + verdicts["known"]
        run.score = Score(verdicts["passed"], failed, verdicts["unsupported"] + verdicts["broken"])
    for finding in run.findings:
        if _is_oracle_at_fault(finding, run):
            finding.at_fault = "oracle"


def _is_oracle_at_fault(finding: Finding, run: Run) -> bool:
    last_line = finding.oracle_output.rstrip("\n").rpartition("\n")[2]
    is_hazard = finding.status == "known" and run.target.implementation == "vm"
    return is_hazard or last_line.startswith(_FAILURES)
