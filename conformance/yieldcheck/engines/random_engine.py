"""Bytes from a hash of the seed and the case's number."""

from yieldcheck.engines.unit import CompareBatch, Unit, get_drivers_per_program
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.generated import BatchResult


def explore(pair: Pair, unit: Unit, compare: CompareBatch) -> BatchResult:
    drivers = get_drivers_per_program(pair.builds)
    return compare(
        grammar_for(pair.features).seeded(unit.seed, unit.list_numbers(drivers), drivers)
    )
