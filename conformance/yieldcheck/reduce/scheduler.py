"""Runs several searches in step, so that they share each process and each build.

A search is a generator that yields the cases that it needs run, and is sent the results.
"""

import math
import time
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from yieldcheck.compare.operations import Operation, find_operations
from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.side import Side

NOT_RUN = "hang until the deadline"
_NEGLIGIBLE_SECONDS = 0.5
_MAX_CACHED_RESULTS = 10_000  # for each side


class _Request(NamedTuple):
    side: Side
    cases: Sequence[Case]
    is_narration: bool
    is_optional: bool = False
    """Whether the deadline may leave some of the cases without a result."""


type Search[T] = Generator[_Request, list[Any], T]

# Reductions of one cause converge, so they try many of the same cases.
_RESULTS: WeakKeyDictionary[Side, dict[tuple[int, bool, Case], Any]] = WeakKeyDictionary()


def request_traces(
    side: Side, cases: Sequence[Case], is_optional: bool = False
) -> Search[list[Trace]]:
    return (yield _Request(side, cases, False, is_optional)) if cases else []


def request_operations(side: Side, cases: Sequence[Case]) -> Search[list[list[Operation]]]:
    return (yield _Request(side, cases, True)) if cases else []


class Scheduler:
    def __init__(
        self, pair: Pair, deadline: float = math.inf, isolates_cases: bool = False
    ) -> None:
        """`deadline` is by time.time(). With `isolates_cases`, each case runs alone."""
        self._pair = pair
        self._deadline = deadline
        self._isolates_cases = isolates_cases
        self._settings = hash((isolates_cases, *pair.aspects))
        self._round_seconds = 0.0
        """What a batch on the target, or a build, has lately taken."""

    def has_time(self, round_count: float) -> bool:
        """Whether `round_count` more batches on the target would end by the deadline."""
        return time.time() + round_count * self._round_seconds < self._deadline

    def is_overdue(self) -> bool:
        """Whether the deadline has passed, and another run on the target would add much to that."""
        return self._round_seconds > _NEGLIGIBLE_SECONDS and not self.has_time(0)

    def run_searches[T](self, searches: Sequence[Search[T]]) -> list[T]:
        results: dict[int, T] = {}
        answers: dict[int, list[Any] | None] = dict.fromkeys(range(len(searches)))
        requests: dict[int, _Request] = {}
        while answers:
            for index, answer in answers.items():
                try:
                    search = searches[index]
                    requests[index] = next(search) if answer is None else search.send(answer)
                except StopIteration as stop:
                    results[index] = stop.value
            answers = dict(self._serve_cheapest(requests)) if requests else {}
        return [results[index] for index in range(len(searches))]

    def _serve_cheapest(self, requests: dict[int, _Request]) -> dict[int, list[Any]]:
        """Remove from `requests`, and answer, all that can share the cheapest batch.

        So the target, and above all a build, waits until every search needs it.
        """
        uncached = {index: self._find_uncached(request) for index, request in requests.items()}
        costs = {
            index: (
                bool(uncached[index]),
                side.must_build(uncached[index]),
                side is self._pair.target,
                is_narration,
                id(side),
            )
            for index, (side, _, is_narration, _) in requests.items()
        }
        lowest_cost = min(costs.values())
        served = {index: requests.pop(index) for index in costs if costs[index] == lowest_cost}
        side, _, is_narration, _ = next(iter(served.values()))
        is_optional = all(request.is_optional for request in served.values())
        cache = _RESULTS[side]
        if cases := list(dict.fromkeys(case for index in served for case in uncached[index])):
            start_time = time.time()
            for case, result in zip(
                cases, self._run_cases(side, cases, is_narration, is_optional), strict=False
            ):
                cache[self._settings, is_narration, case] = result
            if lowest_cost[1 if self._pair.builds else 2]:
                seconds = time.time() - start_time
                self._round_seconds = ((self._round_seconds or seconds) + seconds) / 2
        answers = {
            index: [
                cache.get((self._settings, is_narration, case), NOT_RUN) for case in request.cases
            ]
            for index, request in served.items()
        }
        if len(cache) > _MAX_CACHED_RESULTS:
            cache.clear()
        return answers

    def _find_uncached(self, request: _Request) -> list[Case]:
        side, cases, is_narration, _ = request
        cache = _RESULTS.setdefault(side, {})
        return [case for case in cases if (self._settings, is_narration, case) not in cache]

    def _run_cases(
        self, side: Side, cases: list[Case], is_narration: bool, is_optional: bool
    ) -> Sequence[Any]:
        if is_narration:
            return find_operations(side, cases)
        if self._isolates_cases:
            return [side.run([case])[0] for case in cases]
        return side.run(cases, self._deadline if is_optional else math.inf)
