"""The sides of one run: the oracle, the target, and perhaps an earlier build of the target."""

from contextlib import ExitStack
from typing import NamedTuple

from yieldcheck.model.side_info import SideInfo
from yieldcheck.model.trace import Trace
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.registry import open_side
from yieldcheck.sides.side import Side


class SideNames(NamedTuple):
    oracle: str
    target: str
    previous: str | None = None
    timeout_scale: float = 1.0


class SideFacts(NamedTuple):
    info: SideInfo
    features: frozenset[str]
    feature_traces: dict[str, Trace]


class RunFacts(NamedTuple):
    """What a process without sides of its own needs to know of them."""

    oracle: SideFacts
    target: SideFacts
    previous: SideFacts | None
    features: frozenset[str]
    """What cases may use."""
    unsupported: list[str]
    builds: bool


class Sides:
    def __init__(self, names: SideNames, facts: RunFacts | None = None) -> None:
        """With `facts`, features are not detected again: a flaky side could show others."""
        with ExitStack() as stack:

            def open_known_side(name: str, known: SideFacts | None) -> Side:
                side = stack.enter_context(open_side(name, names.timeout_scale))
                if known:
                    side.features, side.feature_traces = known.features, known.feature_traces
                return side

            if facts:
                oracle = open_known_side(names.oracle, facts.oracle)
                target = open_known_side(names.target, facts.target)
                pair = Pair.from_sides(oracle, target, facts.features)
            else:
                pair = Pair(names.oracle, names.target, names.timeout_scale)
            self.pair = stack.enter_context(pair)
            self.build_pair: Pair | None = None
            """The previous build, in the oracle's position, and the target."""
            if names.previous is not None:
                previous = open_known_side(names.previous, facts.previous if facts else None)
                view = Pair.from_sides(previous, pair.target, pair.features)
                self.build_pair = stack.enter_context(view)
            self._resources = stack.pop_all()

    def get_facts(self) -> RunFacts:
        pair = self.pair
        oracle, target = map(_get_side_facts, pair.sides)
        previous = _get_side_facts(self.build_pair.oracle) if self.build_pair else None
        return RunFacts(oracle, target, previous, pair.features, pair.unsupported, pair.builds)

    def close(self) -> None:
        self._resources.close()


def _get_side_facts(side: Side) -> SideFacts:
    return SideFacts(side.info, side.features, side.feature_traces)
