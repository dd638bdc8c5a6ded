"""A unit of work: one batch, the same wherever it runs."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random
from types import ModuleType
from typing import NamedTuple

from yieldcheck.grammar.cases import DRIVERS_PER_PROGRAM
from yieldcheck.model.case import Case
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.generated import BatchResult

type CompareBatch = Callable[[Sequence[Case]], BatchResult]
"""Gives the verdict on cases, under the run's exclusions and deadline."""

_DRIVERS_PER_BUILT_PROGRAM = 25  # a driver costs a compiler nothing


class Unit(NamedTuple):
    engine: str
    seed: int
    start: int
    stop: int
    shard: tuple[int, int]
    """Which of how many, from 1."""
    corpus: str | None = None
    """Where a guided engine keeps its inputs, if not in the user's cache."""

    @property
    def own_seed(self) -> int:
        """Differs from unit to unit and from shard to shard."""
        return Random(f"{self.seed} {self.start} {self.shard}").getrandbits(63)

    def list_numbers(self, drivers: int) -> list[int]:
        """This shard's case numbers. Shards take programs in turn, so each compiles its own."""
        index, count = self.shard
        return [n for n in range(self.start, self.stop) if n // drivers % count == index - 1]


def get_drivers_per_program(builds: bool) -> int:
    return _DRIVERS_PER_BUILT_PROGRAM if builds else DRIVERS_PER_PROGRAM


def validate_engine(name: str, corpus: str | None) -> None:
    """Raises YieldcheckError if the engine cannot run, before a run directory is made for it."""
    if name != "random":
        _import_engine(name).prepare(corpus)


def run_unit(pair: Pair, unit: Unit, compare: CompareBatch) -> BatchResult:
    result: BatchResult = _import_engine(unit.engine).explore(pair, unit, compare)
    return result


def _import_engine(name: str) -> ModuleType:
    return import_module(f"yieldcheck.engines.{name}_engine")
