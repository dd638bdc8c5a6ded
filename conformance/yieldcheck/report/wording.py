"""The sentences about a run that every format shares, so that the formats cannot disagree."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from yieldcheck.model.aspects import Kind
from yieldcheck.model.run import Finding, Run, Score
from yieldcheck.model.side_info import SideInfo
from yieldcheck.report.text import counted

KINDS: tuple[Kind, ...] = get_args(Kind)
"""The most severe first."""

_INCOMPLETE = "This run is incomplete: it is still running, or was stopped."
_VM = (
    "vm is yieldcheck's reference VM: a second implementation of generators, which runs "
    "CPython's bytecode. To test your own Python, give --target COMMAND."
)


class Headline(NamedTuple):
    outcome: Literal["pass", "fail", "warn"]
    text: str


def has_failed(run: Run) -> bool:
    return run.has_failed or run.unreduced > 0


def get_exit_status(run: Run) -> int:
    """The status of `yieldcheck report` for `run`. An incomplete run never gives 0."""
    if run.error:
        return 2
    return 1 if has_failed(run) else 0 if run.complete and run.cases else 2


def get_headline(run: Run) -> Headline:
    new_kinds = [finding.kind for finding in run.findings if finding.status == "new"]
    known_count = len(run.findings) - len(new_kinds)
    known = f", {known_count:,} known" if known_count else ""
    if has_failed(run):
        if new_kinds:
            nouns = Counter(
                "missing feature" if k == "missing" else "new divergence" for k in new_kinds
            )
            cause = ", ".join(counted(nouns[noun], noun) for noun in sorted(nouns, reverse=True))
        elif case_count := max(run.diverged, run.unreduced):
            cause = f"{counted(case_count, 'case')} diverged"
        else:
            cause = counted(len(run.failures), "failure")
        return Headline("fail", f"Failed. {cause}{known}")
    if run.error:
        return Headline("warn", "No verdict")
    if not run.complete:
        return Headline("warn", "Incomplete. No verdict")
    if not run.cases:
        return Headline("warn", "Nothing was compared")
    return Headline(
        "pass", f"Passed. No new divergence{known}" if known else "Passed. No divergence"
    )


def list_sides(run: Run) -> dict[str, SideInfo]:
    sides = {"oracle": run.oracle, "target": run.target}
    return sides | {"previous": run.previous} if run.previous else sides


def describe_extent(run: Run) -> str:
    parts = [f"{counted(run.cases, 'case')} compared in {run.seconds:,.1f} s"]
    if run.diverged:
        parts.append(f"{run.diverged:,} diverged without an exemption")
    if run.seed is not None:
        parts.append(f"seed {run.seed}")
    if run.engine:
        parts.append(f"{run.engine} engine")
    if run.shard:
        parts.append(f"shard {run.shard}")
    return ", ".join(parts)


def describe_score(run: Run) -> str:
    """Empty if `run` has no score. Part of a score would read as a pass, so none is given."""
    if not (run.complete and (score := run.score)):
        return ""
    text = f"Score: {score.passed:,} passed, {score.failed:,} failed, {score.not_run:,} not run"
    return f"{text}. {describe_pass_rate(score)}."


def describe_pass_rate(score: Score) -> str:
    if not (run_count := score.passed + score.failed):
        return "No case ran"
    return f"The target passes {format_share(score.passed / run_count)} of the cases that it runs"


def format_share(share: float) -> str:
    """Rounded down, so that only all is 100%."""
    return f"{int(share * 1000 + 1e-9) / 10:g}%"


def list_failures(run: Run) -> list[str]:
    """The reasons for exit status 1 that no new finding shows."""
    if run.unreduced:
        cases = counted(run.unreduced, "diverging case")
        unexplained = f"No finding explains {cases}: reduction ran out of time."
    elif run.diverged and all(finding.status != "new" for finding in run.findings):
        unexplained = f"{counted(run.diverged, 'case')} diverged, with no exemption."
    else:
        return run.failures
    return [unexplained, *run.failures]


def list_problems(run: Run) -> list[str]:
    """The reasons, apart from new findings, why `run` does not pass."""
    problems = [] if run.complete else [_INCOMPLETE]
    if run.error:
        problems.append(run.error)
    elif run.complete and not run.cases:
        problems.append("No case ran on both sides.")
    return problems + list_failures(run)


def list_notes(run: Run) -> list[str]:
    notes = [_VM] if run.target.implementation == "vm" else []
    if known := [finding for finding in run.findings if finding.status == "known"]:
        origins = Counter(_describe_origin(finding, run) for finding in known)
        parts = (f"{count:,} {origin}" for origin, count in origins.most_common())
        notes.append(f"Known findings, which do not fail the run: {'; '.join(parts)}.")
    notes += run.notes
    oracle, target = (".".join(side.language.split(".")[:2]) for side in (run.oracle, run.target))
    if oracle and target and oracle != target:
        notes.append(
            f"The oracle implements Python {oracle} and the target reports {target}, "
            "so a difference may be a change in the language."
        )
    if run.compared_share is not None and run.compared_share < 1:
        notes.append(
            f"{format_share(run.compared_share)} of the generated driver steps were compared. "
            "The exclusions of known findings removed the rest."
        )
    if run.uncompared:
        notes.append(f"{counted(run.uncompared, 'case')} ran on neither side and proved nothing.")
    if run.jit_cases is not None:
        notes.append(f"The target ran JIT-compiled code in {counted(run.jit_cases, 'case')}.")
    return notes


def sort_findings(findings: Iterable[Finding]) -> list[Finding]:
    """New before known, then the most severe kind, then the most frequent."""
    return sorted(findings, key=lambda f: (f.status != "new", KINDS.index(f.kind), -f.count, f.id))


def get_faulty_side(finding: Finding, run: Run) -> SideInfo:
    return run.oracle if finding.at_fault == "oracle" else run.target


def list_tags(finding: Finding, run: Run) -> list[str]:
    """Short labels that follow a title."""
    tags: list[str] = [finding.change] if finding.change else []
    if finding.version_change:
        tags.append("version change")
    elif finding.at_fault == "oracle":
        tags.append(f"{run.oracle.implementation} at fault")
    return tags


def describe_count(finding: Finding, run: Run) -> str:
    cases = counted(finding.count, "case")
    if finding.kind == "missing":
        return f"blocks {counted(finding.count, 'corpus case')}"
    if run.command == "fuzz" and finding.status == "known" and finding.exclusion:
        steps = finding.excluded_steps
        return f"avoided in {cases}" + (f", {counted(steps, 'step')} removed" if steps else "")
    return cases


def describe_vm_result(finding: Finding, run: Run) -> str:
    return {
        "oracle": f"The reference VM agrees with the oracle, {run.oracle.label}.",
        "target": f"The reference VM agrees with the target, {run.target.label}.",
        "neither": "The reference VM agrees with neither side.",
        "": "",
    }[finding.vm_agrees]


def _describe_origin(finding: Finding, run: Run) -> str:
    if finding.version_change:
        return "from changes between Python versions"
    if finding.change == "fixed":
        return "fixed since the previous build"
    cause = "missing features" if finding.kind == "missing" else "bugs"
    return f"from {cause} in {get_faulty_side(finding, run).label}, the {finding.at_fault}"
