"""Runs units of generated cases on the jobs, several ahead, and gives their results in order."""

import math
import time
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from yieldcheck.campaign.checkpoint import Plan
from yieldcheck.campaign.jobs import Jobs
from yieldcheck.campaign.reduction_tasks import SignedDivergence, get_triage_pair, sign_batch
from yieldcheck.compare.operations import find_operations
from yieldcheck.engines.unit import Unit, get_drivers_per_program, run_unit
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.generated import Totals, compare_batch
from yieldcheck.verdict.run_sides import Sides

# A long batch lets faults show that come late in a process. The first is short for a quick first
# finding, a guided engine's for quick feedback, and a compiler's because each case gets a fork.
_SHORT_UNIT_CASES, _LONG_UNIT_CASES = 400, 2000
_OVERTIME_SECONDS = 2.0  # for a unit that began in time
_EXERCISE_STRIDE = 131  # one case in so many is run again to see what it exercised; a prime


class UnitResult(NamedTuple):
    start: int
    stop: int
    """Before the unit's own if the deadline cut it short."""
    totals: Totals
    divergences: list[tuple[SignedDivergence, int]]
    """Each with its case's number."""
    exercised: Counter[tuple[str, str]]
    coverage: int
    jit_cases: int | None


def split_spans(plan: Plan, builds: bool, start: int, stop: float) -> Iterator[tuple[int, int]]:
    """The boundaries are fixed, so that the seed defines each batch."""
    is_long = plan.engine == "random" and not builds
    first_end = _SHORT_UNIT_CASES * plan.shard[1]
    size = (_LONG_UNIT_CASES if is_long else _SHORT_UNIT_CASES) * plan.shard[1]
    while start < stop:
        end = first_end if start < first_end else start + size - (start - first_end) % size
        yield start, int(min(stop, end))
        start = end


def run_units(
    jobs: Jobs,
    plan: Plan,
    spans: Iterable[tuple[int, int]],
    exclusions: Exclusions,
    stop_at: float = math.inf,
) -> Generator[UnitResult]:
    """Until `stop_at`, by time.time(). Even the shortest time allows case 0 to run."""
    spans = iter(spans)
    ahead: deque[tuple[Unit, Future[UnitResult | None]]] = deque()
    try:
        while True:
            while len(ahead) <= jobs.count and (span := next(spans, None)):
                if span[0] and time.time() > stop_at:
                    break
                unit = Unit(plan.engine, plan.seed, *span, plan.shard, plan.fuzz_corpus)
                ahead.append((unit, jobs.submit(_run_unit, unit, exclusions, stop_at)))
            if not ahead:
                return
            unit, future = ahead.popleft()
            if result := jobs.get_result(future):
                yield result
            if (stop := result.stop if result else unit.start) < unit.stop:
                yield from _drain_divergences(jobs, ahead, stop)
                return
    finally:
        for _, future in ahead:
            future.cancel()


def _drain_divergences(
    jobs: Jobs, ahead: Iterable[tuple[Unit, Future[UnitResult | None]]], position: int
) -> Iterator[UnitResult]:
    """Later units would leave a gap for --resume. They count for nothing, but still fail."""
    for _, future in ahead:
        if (late := jobs.get_result(future)) and late.divergences:
            totals = Totals(diverged=late.totals.diverged)
            yield UnitResult(position, position, totals, late.divergences, Counter(), 0, None)


def _run_unit(
    sides: Sides, unit: Unit, exclusions: Exclusions, stop_at: float
) -> UnitResult | None:
    if unit.start and time.time() > stop_at:
        return None
    pair = sides.pair
    numbers = unit.list_numbers(get_drivers_per_program(pair.builds))
    if not numbers:
        return UnitResult(unit.start, unit.stop, Totals(), [], Counter(), 0, None)
    deadline = stop_at + _OVERTIME_SECONDS
    pair.target.take_jit_cases()
    result = run_unit(
        pair, unit, partial(compare_batch, sides, exclusions=exclusions, deadline=deadline)
    )
    jit_cases = pair.target.take_jit_cases()
    signed = sign_batch(get_triage_pair(sides, exclusions), result.cases, result.changes)
    exercised = Counter(
        (operation.name, f"{operation.kind.replace('-', ' ')} {operation.state}".strip())
        for operations in find_operations(pair.narrator, result.cases[::_EXERCISE_STRIDE])
        for operation in operations
    )
    stop = numbers[len(result.cases)] if len(result.cases) < len(numbers) else unit.stop
    divergences = [(each, numbers[each.batch_index]) for each in signed]
    return UnitResult(
        unit.start, stop, result.totals, divergences, exercised, result.coverage, jit_cases
    )
