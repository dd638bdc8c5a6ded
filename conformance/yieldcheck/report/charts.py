"""The data of the plots and of the operation-by-state tables."""

from collections import defaultdict
from math import log
from typing import NamedTuple

from yieldcheck.model.run import Sample

_STATES = ("created", "suspended", "delegating", "running", "finished")
_MAX_POINTS = 300
_SHADES = 4


class Plot(NamedTuple):
    name: str
    last: int
    seconds: float
    points: str
    """For an SVG polyline in a box of 100 by 100."""


class StateMap(NamedTuple):
    kind: str
    states: list[str]
    rows: dict[str, list[tuple[int, int]]]
    """For each operation, a count and its shade for each state."""


def build_plots(timeline: list[Sample]) -> list[Plot]:
    if not timeline:
        return []
    downsampled = timeline[:: -(1 + len(timeline) // _MAX_POINTS)][::-1]
    samples = [Sample(0, 0, 0, 0), *downsampled]
    seconds = timeline[-1].seconds
    plots = []
    for name in "cases", "coverage", "findings":
        values = [getattr(sample, name) for sample in samples]
        maximum = max(*values, 1)
        points = " ".join(
            f"{100 * sample.seconds / (seconds or 1):.1f},{100 - 100 * value / maximum:.1f}"
            for sample, value in zip(samples, values, strict=True)
        )
        plots.append(Plot(name, values[-1], seconds, points))
    return plots


def build_state_maps(exercised: dict[str, dict[str, int]]) -> list[StateMap]:
    """One for each kind of generator. A state that nothing reached still has its column."""
    kinds: defaultdict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    for operation, counts in sorted(exercised.items()):
        for subject, count in counts.items():
            kind, _, state = subject.rpartition(" ")
            kinds[kind][operation] = {**kinds[kind].get(operation, {}), state: count}
    max_count = max(
        (count for counts in exercised.values() for count in counts.values()), default=0
    )
    maps = []
    for kind in sorted(kinds, key=lambda kind: (kind != "generator", len(kind))):
        seen = sorted({state for counts in kinds[kind].values() for state in counts})
        # A coroutine pauses only by delegating to what it awaits.
        possible = [state for state in _STATES if (kind, state) != ("coroutine", "suspended")]
        states = list(dict.fromkeys([*possible, *seen])) if kind else seen
        rows = {
            operation: [
                (n := counts.get(state, 0), _compute_shade(n, max_count)) for state in states
            ]
            for operation, counts in kinds[kind].items()
        }
        maps.append(StateMap(kind or "other objects", states, rows))
    return maps


def _compute_shade(count: int, max_count: int) -> int:
    return 1 + int(_SHADES * log(count) / log(max_count + 1)) if count > 0 else 0
