"""What a report adds to a finding once the verdict is known."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from yieldcheck import stepping
from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import BaselineEntry
from yieldcheck.compare.masking import mask_result
from yieldcheck.corpus import DATA
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Finding
from yieldcheck.sides.side import Side
from yieldcheck.verdict.exclusions import Exclusions, restrict_cases
from yieldcheck.verdict.run_sides import Sides
from yieldcheck.verdict.stored import find_causes

_MAX_RECORDED_LINES = 200  # of a reproducer; a longer one is a batch


def explain_findings(
    sides: Sides, findings: Sequence[Finding], deadline: float, in_place: bool
) -> list[Finding]:
    """Add the step-through recording, and which side the VM agrees with, until `deadline`.

    With `in_place`, each finding's case is the path of a script that must run where it lives.
    """
    pair = sides.pair
    explained = [replace(finding) for finding in findings]
    for finding in explained:
        is_short = in_place or finding.source.count("\n") <= _MAX_RECORDED_LINES
        if finding.kind in ("hang", "missing", "flaky") or not is_short or time.time() > deadline:
            continue
        path = Path(finding.case) if in_place else None
        outputs = finding.oracle_output, finding.target_output
        finding.steps = stepping.record(finding.source, *pair.sides, path=path, outputs=outputs)
        if finding.status == "new" and all(info.implementation != "vm" for info in pair.infos):
            with suppress(YieldcheckError):  # the verdict does not need it
                _ask_reference(pair.reference, finding, path)
    return explained


def _ask_reference(vm: Side, finding: Finding, path: Path | None) -> None:
    output = mask_result(vm.run_file(path) if path else vm.run_source(finding.source))
    if output == finding.oracle_output:
        finding.vm_agrees = "oracle"
    else:
        finding.vm_agrees = "target" if output == finding.target_output else "neither"


def link_shipped_causes(sides: Sides, cases: Sequence[Case]) -> list[BaselineEntry | None]:
    """For each reduced case, the entry of the target's shipped baseline that avoids it, if any."""
    pair = sides.pair
    paths = {path.stem: path for path in (DATA / "known").glob("*.toml")}
    path = paths.get(pair.target.info.implementation)
    if not path or not cases or pair.target.info.implementation == "cpython":
        return [None] * len(cases)
    entries = {entry.id: entry for entry in read_baseline(path).divergence}
    pair.ignore(())
    runs = zip(cases, pair.run(cases), strict=True)
    divergences = [CaseDivergence(case, *traces) for case, traces in runs]
    exclusions = Exclusions.collect(entries.values())
    # A case that meets several exclusions could have any of their causes.
    is_clear = [len(each.removed_steps) < 2 for each in restrict_cases(pair, cases, exclusions)]
    causes = find_causes(pair, divergences, exclusions)
    return [
        entries.get(cause) if clear else None for cause, clear in zip(causes, is_clear, strict=True)
    ]
