"""An oracle and a target, set up to observe only what both promise."""

import math
from collections.abc import Iterable, Sequence, Set
from contextlib import ExitStack
from functools import cached_property
from typing import Self

from yieldcheck.model.aspects import observable
from yieldcheck.model.case import Case
from yieldcheck.model.features import EXTRAS, FEATURES, OPTIONAL, SAME_CPYTHON, SAME_VERSION
from yieldcheck.model.side_info import SideInfo
from yieldcheck.model.trace import Trace
from yieldcheck.sides.host import HostCPython, ReferenceVm
from yieldcheck.sides.identity import make_run_error
from yieldcheck.sides.registry import open_side
from yieldcheck.sides.side import Side

_NARRATOR_FEATURES = {"gi-frame", "gi-running", "gi-yieldfrom", "frame-lines", "frame-stack"}


class Pair:
    def __init__(
        self, oracle: str = "cpython", target: str = "vm", timeout_scale: float = 1.0
    ) -> None:
        with ExitStack() as stack:
            first = stack.enter_context(open_side(oracle, timeout_scale))
            second = stack.enter_context(open_side(target, timeout_scale))
            self._set_up(first, second, _find_common_features(first, second))
            self._exit_stack = stack.pop_all()

    @classmethod
    def from_sides(cls, oracle_side: Side, target_side: Side, features: Set[str]) -> Self:
        """A view on open sides, which it does not close. They now observe its aspects."""
        pair = cls.__new__(cls)
        pair._set_up(oracle_side, target_side, frozenset(features))
        pair._exit_stack = ExitStack()
        return pair

    def _set_up(self, oracle: Side, target: Side, features: frozenset[str]) -> None:
        self.oracle, self.target, self.features = oracle, target, features
        self._observers = [oracle, target]
        self.ignore(())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.oracle, self.target

    @property
    def infos(self) -> tuple[SideInfo, SideInfo]:
        return self.oracle.info, self.target.info

    @property
    def builds(self) -> bool:
        return self.oracle.builds or self.target.builds

    @cached_property
    def unsupported(self) -> list[str]:
        """The features that only one side has."""
        if _is_host_and_vm(self.oracle, self.target):
            return sorted(self.oracle.features - self.features)
        return sorted((self.oracle.features ^ self.target.features) - EXTRAS)

    @cached_property
    def narrator(self) -> Side:
        """The side that tells what state each operation finds a generator in."""
        if not self.oracle.builds and self.oracle.features >= _NARRATOR_FEATURES:
            return self.oracle
        return self._adopt(HostCPython(self.oracle.timeouts.scale))

    @cached_property
    def reference(self) -> ReferenceVm:
        """The VM, whether or not it is one of the sides."""
        for side in self.target, self.oracle:
            if isinstance(side, ReferenceVm):
                return side
        return self._adopt(ReferenceVm(self.oracle.timeouts.scale))

    def _adopt[SideType: Side](self, side: SideType) -> SideType:
        self._exit_stack.enter_context(side)
        self._observers.append(side)
        side.observe(self.aspects)
        return side

    def ignore(self, aspect_names: Iterable[str]) -> None:
        """From now on no side evaluates these aspects. It replaces the names given earlier."""
        ignored = set(aspect_names)
        self.aspects = [each for each in observable(self.features) if each.name not in ignored]
        for side in self._observers:
            side.observe(self.aspects)

    def run(self, cases: Sequence[Case], deadline: float = math.inf) -> list[tuple[Trace, Trace]]:
        """One side after the other, so that a job uses one core. See `Side.run` for `deadline`."""
        expected = self.oracle.run(cases, deadline)
        return list(zip(expected, self.target.run(cases[: len(expected)], deadline), strict=False))

    def close(self) -> None:
        self._exit_stack.close()


def _is_host_and_vm(oracle: Side, target: Side) -> bool:
    """The VM promises all but the optional features, so what it lacks is a bug for cases."""
    implementations = oracle.info.implementation, target.info.implementation
    is_same_version = oracle.info.language_minor == target.info.language_minor
    return is_same_version and implementations == ("cpython", "vm")


def _find_common_features(oracle: Side, target: Side) -> frozenset[str]:
    sides = [oracle] if _is_host_and_vm(oracle, target) else [oracle, target]
    for side in sides:
        if "generators" not in side.features:
            script = FEATURES["generators"]
            raise make_run_error(
                f"{side.info.name} cannot run the simplest generator: it gives "
                f"{side.feature_traces['generators'][:200]!r}, where it should print True",
                side.run_source(script).errors[-2000:],
                script,
            )
    ours, theirs = sides[0].features, sides[-1].features
    if len(sides) == 1:
        optional = ours & OPTIONAL - EXTRAS | {"reference-vm"}
        theirs = ours - optional | target.find_features(optional)
    features = ours & theirs | (ours | theirs) & EXTRAS
    if oracle.info.language_minor == target.info.language_minor:
        features |= {SAME_VERSION}
        if {oracle.info.implementation, target.info.implementation} <= {"cpython", "vm"}:
            features |= {SAME_CPYTHON}
    return features
