"""Reads what `portable.harness` prints while a batch runs, and turns it into traces."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.portable.harness import CLEANUP, DONE, EVENT, EXIT, START, TRACE
from yieldcheck.sides.process import Process, Stopped, describe_status
from yieldcheck.sides.script_result import decode, find_exception_name
from yieldcheck.sides.timeouts import Timeouts

_START, _DONE = (re.compile(re.escape(marker.encode()) + rb"\r?\n") for marker in (START, DONE))
_EXIT = re.compile(re.escape(EXIT.encode()) + rb"(-?\d+)\n\Z")
_STREAMED_EVENT = re.compile(re.escape(EVENT) + r"(.*)\n")
_OUT_OF_MEMORY = re.compile(r"MemoryError|memory limit|out of memory|allocation failed", re.I)
# Waking for each trace costs a tenth of a case, so while many are due they are left to accumulate.
_GATHER_CASES, _GATHER_SECONDS = 40, 0.004


@dataclass
class Attempt:
    """What one process made of a batch."""

    traces: list[Trace] = field(default_factory=list)
    """Of the cases that ended. With no `failure`, only the deadline leaves any out."""
    failure: str = ""
    has_started: bool = False
    """Whether the script compiled and began."""
    last_output: str = ""
    """What followed the last trace."""
    errors: str = ""
    suspect: str | None = None
    """The program or driver that an error message points at, if the script did not start."""
    is_worker_ready: bool = False
    """Whether a forked worker reported the end of the batch, and so can take another."""

    def is_out_of_memory(self) -> bool:
        texts = self.failure, self.errors, self.last_output[-400:]
        return any(map(_OUT_OF_MEMORY.search, texts))

    def get_refusal(self) -> Trace:
        """`refused` and the exception, if one kept the script from starting, or ""."""
        if self.has_started or not self.failure.startswith("crash exit status"):
            return ""
        name = find_exception_name(self.errors) or find_exception_name(self.last_output)
        return name and f"refused {name}"

    def get_failed_trace(self) -> Trace:
        """The trace of the case that was running, with the events that it streamed."""
        # How far a case gets before a limit stops it depends on the machine.
        if self.failure == "hang" or self.failure.endswith(" limit"):
            return self.failure
        events = _STREAMED_EVENT.findall(self.last_output.partition(CLEANUP)[0])
        return self.get_refusal() or "\n".join([*events, self.failure])


def read_batch(
    process: Process,
    cases: Sequence[Case],
    timeouts: Timeouts,
    get_timeout: Callable[[Case], float],
    start_timeout: float,
    deadline: float,
) -> Attempt:
    attempt, buffer = Attempt(), process.unread
    traces = attempt.traces
    watch, newline = process.start_stopwatch(start_timeout), "\n"
    try:
        while True:
            is_open = process.read_more(watch)
            known_count = len(traces) if attempt.has_started else -1
            if not attempt.has_started and (start := _START.search(buffer)):
                attempt.has_started, newline = True, start[0].decode().removeprefix(START)
                del buffer[: start.end()]
            if attempt.has_started:
                *replies, rest = _DONE.split(buffer)
                del buffer[: len(buffer) - len(rest)]
                traces += [_parse_reply(reply, newline) for reply in replies]
                del traces[len(cases) :]
            if exit_match := _EXIT.search(buffer[-64:]):
                status = int(exit_match[1])
                del buffer[-len(exit_match[0]) :]
            elif not is_open:
                status = process.wait(watch)
            else:
                if attempt.has_started and len(traces) > known_count:
                    if known_count >= 0 and cases[min(known_count, len(cases) - 1)].probed:
                        slowest = max(timeouts.slowest_case_seconds, watch.elapsed_seconds)
                        timeouts.slowest_case_seconds = slowest
                    due_count = len(cases) - len(traces)
                    if traces and due_count and time.time() > deadline:
                        return attempt
                    if due_count > _GATHER_CASES:
                        time.sleep(_GATHER_SECONDS)
                    timeout = get_timeout(cases[len(traces)]) if due_count else start_timeout
                    watch = process.start_stopwatch(timeout)
                continue
            attempt.is_worker_ready = bool(exit_match)
            if status or len(traces) < len(cases) or not attempt.has_started:
                attempt.failure = "crash " + describe_status(status)
            break
    except Stopped as stopped:
        attempt.failure = str(stopped)
        timeouts.hang_count += attempt.failure == "hang"
    if attempt.failure and cases and len(traces) == len(cases):  # it failed on exit
        traces[-1] = _append_failure(traces[-1], attempt.failure)
        attempt.failure = ""
    elif attempt.failure:
        attempt.last_output = decode(buffer).replace(newline, "\n")
        attempt.errors = process.errors()
    buffer.clear()
    return attempt


def _append_failure(trace: Trace, failure: str) -> Trace:
    return trace if get_failure(trace) else f"{trace}\n{failure}".removeprefix("\n")


def _parse_reply(reply: bytes, newline: str) -> Trace:
    printed, _, events = decode(reply).replace(newline, "\n").rpartition(TRACE)
    printed = printed.partition(CLEANUP)[0]
    if not printed:
        return events
    return join_events(_STREAMED_EVENT.sub("", printed), events)


def join_events(printed: str, events: str) -> Trace:
    """The trace of a case that printed this and recorded those."""
    lines = printed.removesuffix("\n").split("\n") if printed else []
    return "\n".join([*("output " + line for line in lines), *filter(None, [events])])
