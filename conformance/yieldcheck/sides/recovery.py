"""Gets a trace for every case of a batch, whatever stops the process that runs it.

A failure that happened is always in some trace. Only a resource limit is not: there the batch was
too large for the side, so it is split, and later batches are kept under that size.
"""

import math
import time
from collections.abc import Callable, Sequence

from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.sides.protocol import Attempt

_MIN_SIZE_LIMIT = 20_000  # characters; below it, only a lack of memory is put down to size
_MIN_WINDOW = 64  # cases


class BatchRunner:
    def __init__(
        self,
        execute: Callable[[Sequence[Case], bool, float], Attempt],
        is_unbuffered: Callable[[], bool],
    ) -> None:
        """`execute(cases, is_streaming, deadline)` runs cases in one fresh process.

        `is_unbuffered()` tells whether a trace reaches us before the next case begins.
        """
        self._execute = execute
        self._is_unbuffered = is_unbuffered
        self._confirmed_failures: set[str] = set()
        self.size_limit = math.inf
        """In characters of distinct programs and drivers."""

    def run(self, cases: Sequence[Case], deadline: float) -> list[Trace]:
        traces: list[Trace] = []
        window, fails_often = len(cases), False
        while len(traces) < len(cases) and not (traces and time.time() > deadline):
            chunk = self._fit(cases[len(traces) : len(traces) + window])
            finished = self._run_prefix(chunk, deadline, fails_often)
            traces += finished
            # Each restart compiles all that it is given, so frequent failures get small scripts.
            window = 2 * window if len(finished) == len(chunk) else _MIN_WINDOW + 2 * len(finished)
            fails_often = len(finished) < _MIN_WINDOW
        return traces

    def _fit(self, cases: Sequence[Case]) -> Sequence[Case]:
        if self.size_limit == math.inf:
            return cases
        return cases[: max(1, sum(size <= self.size_limit for size in _accumulate_sizes(cases)))]

    def _lower_limit(self, cases: Sequence[Case]) -> None:
        self.size_limit = min(self.size_limit, _accumulate_sizes(cases)[-1] / 2)

    def _run_prefix(
        self, cases: Sequence[Case], deadline: float, is_streaming: bool = False
    ) -> list[Trace]:
        """The traces of the first cases, and at least of one."""
        if len(cases) == 1:
            return [self._run_one(cases[0])]
        attempt = self._execute(cases, is_streaming, deadline)
        traces, failure = attempt.traces, attempt.failure
        for index, trace in enumerate(traces):
            if "MemoryError" in trace and "MemoryError" not in cases[index].source:
                alone = self._run_one(cases[index])
                if "MemoryError" not in alone:
                    self._lower_limit(cases)
                    return [*traces[:index], alone]
        if not failure:
            return traces
        rest = cases[len(traces) :]
        # Running the case alone gives the events before its crash, unless they were streamed.
        is_known = is_streaming and failure in self._confirmed_failures
        if (
            attempt.has_started
            and failure != "hang"
            and (not is_known or attempt.is_out_of_memory())
        ):
            alone = self._run_one(rest[0])
            if get_failure(alone):
                self._confirmed_failures.add(get_failure(alone))
                return [*traces, alone]
            if attempt.is_out_of_memory():
                self._lower_limit(cases[: len(traces) + 1] if traces else cases)
                return [*traces, alone]
        if attempt.has_started and (len(rest) == 1 or self._is_unbuffered()):
            return [*traces, attempt.get_failed_trace()]
        return traces + self._bisect(rest, attempt, deadline)

    def _run_one(self, case: Case) -> Trace:
        attempt = self._execute([case], True, math.inf)
        return attempt.get_failed_trace() if attempt.failure else attempt.traces[0]

    def _bisect(self, cases: Sequence[Case], attempt: Attempt, deadline: float) -> list[Trace]:
        """Run the halves of `cases` until one accounts for the failure of `attempt`."""
        failure, refusal = attempt.failure, attempt.get_refusal()
        traces: list[Trace] = []
        for end in len(cases) // 2, len(cases):
            traces += self.run(cases[len(traces) : end], deadline)
            if (refusal or failure) in map(get_failure, traces):
                return traces
            if len(traces) < end:  # the deadline has passed
                break
        if not attempt.has_started:
            if attempt.is_out_of_memory():
                self._lower_limit(cases)
                return traces
            # An error or timeout that repeats, and that no half has, is a limit on a script's size.
            if (refusal or failure == "hang") and not self._execute(
                cases, False, deadline
            ).has_started:
                if len(traces) == len(cases) and _accumulate_sizes(cases)[-1] > _MIN_SIZE_LIMIT:
                    self._lower_limit(cases)
                return traces
        return [refusal or failure, *traces[1:]]


def _accumulate_sizes(cases: Sequence[Case]) -> list[int]:
    sizes, total, known = [], 0, set[str]()
    for case in cases:
        for source in case[:2]:
            if source not in known:
                known.add(source)
                total += len(source)
        sizes.append(total)
    return sizes
