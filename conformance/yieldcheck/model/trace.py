"""Traces: what a case did on one side, as lines of text."""

from typing import Final

type Trace = str
"""Events, one to a line. If the case did not run to an end, the last event is its failure."""

FAILURES: Final = ("crash", "hang", "refused")


def get_failure(trace: Trace) -> str:
    """The event that cut the case short (`crash SIGSEGV`, `hang`, `refused ...`), or ""."""
    last_event = trace[trace.rfind("\n") + 1 :]
    return last_event if last_event.startswith(FAILURES) else ""
