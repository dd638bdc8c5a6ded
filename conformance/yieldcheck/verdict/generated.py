"""The verdict on a batch of generated cases."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.deletion import count_statements, count_steps
from yieldcheck.verdict.exclusions import Exclusions, RestrictedCase, restrict_cases
from yieldcheck.verdict.run_sides import Sides


@dataclass
class Totals:
    """What a run compared, and what it left out."""

    cases: int = 0
    uncompared: int = 0
    """Cases that failed alike on both sides."""
    diverged: int = 0
    like_previous: int = 0
    """Cases that differ from the oracle just as the previous build does."""
    split_batches: int = 0
    generated_steps: int = 0
    executed_steps: int = 0
    generated_statements: int = 0
    """Of programs, as steps are of drivers."""
    executed_statements: int = 0
    altered_cases: dict[str, int] = field(default_factory=dict)
    """By baseline entry, as are `removed_steps`."""
    removed_steps: dict[str, int] = field(default_factory=dict)

    def add(self, other: Totals) -> None:
        for name, value in vars(other).items():
            if isinstance(value, int):
                setattr(self, name, getattr(self, name) + value)
            else:
                _add_counts(getattr(self, name), value)


class Change(NamedTuple):
    """A case for triage. Under --previous, that build stands in the oracle's position."""

    divergence: CaseDivergence
    fails: bool
    """False where the target has come to agree with the oracle."""


@dataclass
class BatchResult:
    cases: list[Case]
    """As they ran. Fewer than were asked for if the deadline passed."""
    totals: Totals
    changes: dict[int, Change]
    """By index in the batch."""
    coverage: int = 0
    """A guided engine's own measure so far."""


def compare_batch(
    sides: Sides, cases: Sequence[Case], exclusions: Exclusions, deadline: float = math.inf
) -> BatchResult:
    """A case passes if its traces are equal, or if the target's equals the previous build's."""
    pair = sides.pair
    # A hazard can corrupt CPython for the rest of a batch. Other targets would diverge so often
    # that it would not show, so there the VM runs only the cases that diverge.
    defers_hazards = pair.target.info.implementation not in ("vm", "cpython")
    first_exclusions = exclusions._replace(hazards={}) if defers_hazards else exclusions
    restricted = restrict_cases(pair, cases, first_exclusions)
    traces = _run_restricted(pair, restricted, deadline)
    del restricted[len(traces) :]
    previous_traces = None
    if sides.build_pair:
        sides.build_pair.ignore(exclusions.ignored)
        previous_traces = sides.build_pair.oracle.run([each.case for each in restricted])
    if defers_hazards and exclusions.hazards:
        _avoid_hazards(sides, restricted, traces, previous_traces, exclusions)

    result = BatchResult([each.case for each in restricted], _count_steps(cases, restricted), {})
    totals = result.totals
    totals.split_batches = int(pair.target.splits_batches)
    for index, (case, (expected, actual)) in enumerate(zip(result.cases, traces, strict=True)):
        reference = previous_traces[index] if previous_traces else expected
        if actual != reference:
            fails = actual != expected
            result.changes[index] = Change(CaseDivergence(case, reference, actual), fails)
            totals.diverged += fails
        elif actual != expected:
            totals.like_previous += 1
        elif get_failure(actual).startswith(("crash", "hang")):
            totals.uncompared += 1
    return result


def _run_restricted(
    pair: Pair, restricted: Sequence[RestrictedCase], deadline: float
) -> list[tuple[Trace, Trace]]:
    cases = [each.case for each in restricted]
    if pair.target.info.name != "vm" or restricted[0].reference_trace is None:
        return pair.run(cases, deadline)
    # The search for hazards has already run nearly all of them on the target.
    return [
        (expected, pair.target.run([each.case])[0] if actual is None else actual)
        for each, expected in zip(restricted, pair.oracle.run(cases, deadline), strict=False)
        for actual in [each.reference_trace]
    ]


def _avoid_hazards(
    sides: Sides,
    restricted: list[RestrictedCase],
    traces: list[tuple[Trace, Trace]],
    previous_traces: list[Trace] | None,
    exclusions: Exclusions,
) -> None:
    """Run again, without the step, each failing case that meets one of the oracle's bugs."""
    pair = sides.pair
    failing = [
        index
        for index, (expected, actual) in enumerate(traces)
        if actual != expected and not (previous_traces and actual == previous_traces[index])
    ]
    runs = pair.reference.run_with_hazards([restricted[i].case for i in failing]) if failing else []
    affected = [
        index
        for index, (trace, hazards) in zip(failing, runs, strict=True)
        if hazards.keys() & exclusions.hazards.keys() and trace != traces[index][0]
    ]
    if not affected:
        return
    narrowed = restrict_cases(pair, [restricted[index].case for index in affected], exclusions)
    cases = [each.case for each in narrowed]
    for index, each, pair_of_traces in zip(affected, narrowed, pair.run(cases), strict=True):
        each.removed_steps.update(restricted[index].removed_steps)
        restricted[index], traces[index] = each, pair_of_traces
    if sides.build_pair and previous_traces:
        for index, trace in zip(affected, sides.build_pair.oracle.run(cases), strict=True):
            previous_traces[index] = trace


def _add_counts(counts: dict[str, int], more: Mapping[str, int]) -> None:
    for key, count in more.items():
        counts[key] = counts.get(key, 0) + count


def _count_steps(generated: Sequence[Case], restricted: Sequence[RestrictedCase]) -> Totals:
    totals = Totals(cases=len(restricted))
    for original, each in zip(generated, restricted, strict=False):
        steps, statements = count_steps(original.driver), count_statements(original.program)
        totals.generated_steps += steps
        totals.generated_statements += statements
        if each.removed_steps:
            steps, statements = (
                count_steps(each.case.driver),
                count_statements(each.case.program),
            )
            _add_counts(totals.altered_cases, dict.fromkeys(each.removed_steps, 1))
            _add_counts(totals.removed_steps, each.removed_steps)
        totals.executed_steps += steps
        totals.executed_statements += statements
    return totals
