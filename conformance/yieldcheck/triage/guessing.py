"""Reduces by the oracle alone, for a target on which each candidate costs a build or a timeout."""

import re
from collections.abc import Callable
from functools import partial

from yieldcheck.compare.differences import Difference
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace
from yieldcheck.reduce import passes
from yieldcheck.reduce.reducer import Reducer
from yieldcheck.reduce.scheduler import Search
from yieldcheck.triage.causes import find_distinctive_constructs
from yieldcheck.triage.signatures import extract_needs

type ViabilityCheck = Callable[[list[str]], Search[dict[Case, Trace]]]

_BATCH_SIZE = 20
_MAX_SUSPECTS = 5
_EVENT_VALUES = re.compile(r"(?<=^gives).*|(?<=^log).*|\d+")  # and positions, which cuts move


def guess_reductions(
    source: str,
    trace: Trace,
    difference: Difference,
    find_viable: ViabilityCheck,
    has_time: Callable[[], bool],
) -> Search[list[str]]:
    """The least cases that keep the last events and all, one or none of the rarer constructs."""
    events = trace.split("\n")[: difference.last_event_index + 1]

    def test(event_count: int, constructs: set[str], sources: list[str]) -> Search[list[bool]]:
        expected = "".join(_outline(events, difference.aspect)[-event_count:])
        working = {
            case.source
            for case, trace in (yield from find_viable(sources)).items()
            if expected in "".join(_outline(trace.split("\n"), difference.aspect))
            and (not constructs or constructs <= extract_needs(case, trace, ()))
        }
        return [each in working for each in sources]

    def reduce(text: str, event_count: int, constructs: set[str]) -> Search[str]:
        reducer = Reducer(partial(test, event_count, constructs), _BATCH_SIZE, has_time)
        return reducer.reduce(text, passes.CUTTING)

    suspects = find_distinctive_constructs(extract_needs(Case.split(source), trace, ()))
    guesses = [(yield from reduce(source, 2, set(suspects)))]
    for suspect in suspects[:_MAX_SUSPECTS]:
        guesses.append((yield from reduce(guesses[0], 1, {suspect})))
    guesses.append((yield from reduce(min(guesses, key=len), 1, set())))
    return sorted(dict.fromkeys(guesses), key=len)


def _outline(events: list[str], aspect: str) -> list[str]:
    """The flow and `aspect`, without the values that cutting changes."""
    return [
        _EVENT_VALUES.sub("", event) + "\n"
        for event in events
        if (name := event.partition(" ")[0]) == aspect or name not in ASPECTS
    ]
