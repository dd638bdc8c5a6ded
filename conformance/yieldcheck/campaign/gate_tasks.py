"""What a job does for a gate: the verdict on a batch, and what triage needs of its divergences."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from yieldcheck.campaign.reduction_tasks import SignedDivergence, get_triage_pair, sign_batch
from yieldcheck.compare.differences import printed_text
from yieldcheck.corpus import Entry
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.run import Finding
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.header import format_header
from yieldcheck.triage.scripts import make_script_finding
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.run_sides import Sides
from yieldcheck.verdict.stored import Exemptions, Outcome, is_users_case, judge_batch


class GateBatch(NamedTuple):
    outcomes: list[Outcome]
    divergences: list[SignedDivergence]
    """To be reduced."""
    findings: dict[int, Finding]
    """By index in the batch, for the written cases that are their own reproducers."""
    jit_cases: int | None
    was_split: bool


def run_gate_batch(sides: Sides, entries: Sequence[Entry], exemptions: Exemptions) -> GateBatch:
    sides.pair.target.take_jit_cases()
    outcomes = judge_batch(sides, entries, exemptions)
    jit_cases = sides.pair.target.take_jit_cases()
    changes: dict[int, tuple[CaseDivergence, bool]] = {}
    findings: dict[int, Finding] = {}
    for index, (entry, outcome) in enumerate(zip(entries, outcomes, strict=True)):
        fails, previous = outcome.verdict == "new", outcome.previous_trace
        if not outcome.divergence or not (fails or (previous is not None and not outcome.entry_id)):
            continue
        divergence = outcome.divergence
        if previous is not None:
            divergence = divergence._replace(oracle_trace=previous)
        if entry.case.probed or not _diverges_alone(sides, entry):
            changes[index] = divergence, fails
        else:
            findings[index] = describe_case(sides.pair, entry, outcome)
    pair = get_triage_pair(sides, Exclusions.collect([]))
    signed = sign_batch(pair, [entry.case for entry in entries], changes)
    return GateBatch(outcomes, signed, findings, jit_cases, sides.pair.target.splits_batches)


def describe_cases(sides: Sides, items: Sequence[tuple[Entry, Outcome]]) -> list[Finding]:
    return [describe_case(sides.pair, entry, outcome) for entry, outcome in items]


def describe_case(pair: Pair, entry: Entry, outcome: Outcome) -> Finding:
    """A finding whose reproducer is the whole case."""
    assert outcome.divergence
    case, expected, actual = outcome.divergence
    previous = outcome.previous_trace
    if case.probed:
        title, outputs = f"{entry.name} diverges", (expected + "\n", actual + "\n")
        source = format_header(title, pair.infos, outputs) + pair.target.write_batch([case])
        return Finding("unreduced", "new", "semantics", title, 0, source, *outputs, entry.topic)
    if not is_users_case(entry):
        expected, actual = printed_text(expected), printed_text(actual)
        previous = None if previous is None else printed_text(previous)
    is_fixed = expected == actual
    shown = expected, previous if is_fixed and previous is not None else actual
    finding = make_script_finding(pair, entry.name, entry.topic, case.source, shown)
    finding.rule = f"{entry.rule} ({entry.source})" if entry.source else entry.rule
    finding = replace(finding, count=1, target_output=actual, status="known" if is_fixed else "new")
    if previous is not None:
        finding.previous_output = previous
        finding.change = "fixed" if is_fixed else "regressed" if previous == expected else "changed"
    return finding


def _diverges_alone(sides: Sides, entry: Entry) -> bool:
    if is_users_case(entry):
        return True
    expected, actual = (sides.build_pair or sides.pair).run([entry.case])[0]
    return expected != actual
