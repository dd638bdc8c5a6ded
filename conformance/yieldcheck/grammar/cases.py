"""Cases from bytes, and from a seed."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256, shake_128
from typing import Final

from yieldcheck.grammar import (
    annotated,
    asyncio_tasks,
    attributes,
    debugging,
    definitions,
    drivers,
    expressions,
    helpers,
    library,
    pairs,
    placements,
    races,
    relays,
    scopes,
    statements,
    syntax,
    tracing,
    warm_up,
)
from yieldcheck.grammar.rules import SWITCH_BITS, build_symbols, merge_rules
from yieldcheck.grammar.switches import SWITCHES
from yieldcheck.grammar.writer import Decisions, Writer
from yieldcheck.model.case import Case
from yieldcheck.model.features import FEATURES, SAME_CPYTHON, SAME_VERSION

RULES: Final = merge_rules(
    # The core protocol.
    expressions.RULES,
    statements.RULES,
    helpers.RULES,
    definitions.RULES,
    drivers.RULES,
    warm_up.RULES,
    # The wider surface, each part behind switches of its own.
    pairs.RULES,
    syntax.RULES,
    scopes.RULES,
    annotated.RULES,
    placements.RULES,
    attributes.RULES,
    library.RULES,
    asyncio_tasks.RULES,
    tracing.RULES,
    debugging.RULES,
    relays.RULES,
    races.RULES,
)

DECISION_BYTES: Final = 1024  # enough for all but the largest programs and drivers
INPUT_BYTES: Final = 512  # for `case`: the program reads from one end, the driver from the other
# Compiling costs more than running, so a seed's cases come in families: each of a few programs
# with each of a few drivers.
DRIVERS_PER_PROGRAM: Final = 4
FAMILY_CASES: Final = 16
_DRIVER_FUEL: Final = 4
_KEY_BYTES: Final = 16


class Grammar:
    """Writes only what sides with the given features can run."""

    def __init__(self, features: frozenset[str], forced: frozenset[str] = frozenset()) -> None:
        """Every case has the `forced` switches on, as far as `features` allow."""
        symbols = build_symbols(RULES, features)
        self._program, self._driver = symbols["program"], symbols["driver"]
        available = {
            name for name, switch in SWITCHES.items() if features >= set(switch.features.split())
        }
        # A switch is on when its byte reaches the threshold, so zeros turn the optional ones off.
        self._switches = [
            (
                256 - (100 if name in forced else switch.get_percent(features)) * 256 // 100
                if name in available
                else 256,
                sum(SWITCH_BITS[each] for each in {name, *switch.implies.split()} & available),
                sum(SWITCH_BITS[each] for each in switch.excludes.split()),
            )
            for name, switch in SWITCHES.items()
        ]

    def case(self, data: bytes) -> Case:
        """The driver reads from the far end, so that a change to the program leaves it be."""
        return self.family(data, 1)[0]

    def family(self, data: bytes, drivers: int) -> list[Case]:
        """`case(data)`, then its program with other drivers, which depend on the driver's end."""
        own = data[::-1]
        others = [
            _derive_decisions(f"{own[:_KEY_BYTES]!r} {number}") for number in range(1, drivers)
        ]
        decisions = Decisions(data)
        return self._write_cases(
            [Writer(self._choose_switches(decisions), decisions)], [own, *others]
        )

    def seeded(
        self, seed: int, numbers: Iterable[int], drivers: int = DRIVERS_PER_PROGRAM
    ) -> list[Case]:
        """A seed's cases by number. Each depends on the seed and its own number alone."""
        size = get_family_size(drivers)
        families: dict[int, list[Case]] = {}
        cases: list[Case] = []
        for number in numbers:
            if number // size not in families:
                families[number // size] = self._write_seeded_family(
                    f"{seed} {number // size}", drivers
                )
            cases.append(families[number // size][number % size])
        return cases

    def _write_seeded_family(self, key: str, drivers: int) -> list[Case]:
        switches = self._choose_switches(Decisions(_derive_decisions(f"{key} switches")))
        writers = [
            Writer(switches, Decisions(_derive_decisions(f"{key} program {index}")))
            for index in range(get_family_size(drivers) // drivers)
        ]
        return self._write_cases(
            writers, [_derive_decisions(f"{key} driver {index}") for index in range(drivers)]
        )

    def _write_cases(self, writers: list[Writer], driver_data: list[bytes]) -> list[Case]:
        programs = [writer.write(self._program) for writer in writers]
        numbers_used = max([writer.number for writer in writers])
        written: list[str] = []
        for data in driver_data:
            writers[0].restart(data, _DRIVER_FUEL, numbers_used)
            written.append(writers[0].write(self._driver))
        return [Case(program, driver, True) for program in programs for driver in written]

    def _choose_switches(self, decisions: Decisions) -> int:
        enabled = excluded = 0
        for threshold, implied_bits, excluded_bits in self._switches:
            if decisions.read_byte() >= threshold:
                enabled |= implied_bits
                excluded |= excluded_bits
        return enabled & ~excluded


def get_family_size(drivers: int) -> int:
    return max(1, FAMILY_CASES // drivers) * drivers


@cache
def grammar_for(features: frozenset[str]) -> Grammar:
    return Grammar(features)


@cache
def get_grammar_digest() -> str:
    """A digest that changes whenever the same bytes give another case.

    The tables are hashed whole. The code that expands them is hashed through a sample of cases.
    """
    grammar = grammar_for(frozenset({*FEATURES, SAME_CPYTHON, SAME_VERSION}))
    samples = [
        grammar.family(_derive_decisions(str(index))[:INPUT_BYTES], 2) for index in range(32)
    ]
    content = repr((RULES, SWITCHES, samples, grammar.seeded(0, range(64))))
    return sha256(content.encode()).hexdigest()[:16]


def _derive_decisions(key: str) -> bytes:
    return shake_128(key.encode()).digest(DECISION_BYTES)
