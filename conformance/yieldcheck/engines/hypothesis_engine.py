"""Bytes that Hypothesis draws, shrinks and saves.

Hypothesis asks about one example at a time, and sides want batches. So a unit's examples are first
only collected, then run together. To shrink one, the same seed leads Hypothesis to it again.
"""

import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from unittest import SkipTest

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.database import DirectoryBasedExampleDatabase

from yieldcheck.compare.differences import find_differences
from yieldcheck.engines.decisions import draw_decisions
from yieldcheck.engines.storage import compute_storage_key, list_other_stores, make_engine_directory
from yieldcheck.engines.unit import CompareBatch, Unit, get_drivers_per_program
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.generated import BatchResult, Change

_SHRINK_STEPS = 150  # for one symptom; triage's reducer does the rest, and faster


class Database(DirectoryBasedExampleDatabase):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        stores = [] if path.exists() else list_other_stores(path)
        self._seeds = [file.read_bytes() for store in stores for file in store.glob("*/*")]

    def fetch(self, key: bytes) -> Iterator[bytes]:
        """The first key that is asked for is that of the failing examples."""
        seeds, self._seeds = self._seeds, []
        for value in seeds:
            self.save(key, value)
        yield from super().fetch(key)

    def move(self, src: bytes, dest: bytes, value: bytes) -> None:
        """Hypothesis would set aside every step of a shrink, a file for each."""
        self.delete(src, value)


class Diverged(Exception):
    """Fails the test that Hypothesis runs."""


@cache
def _get_failure_type(bug: int) -> type[Diverged]:
    """Hypothesis tells bugs apart by their exceptions' types, and saves an example of each."""
    return type("Diverged", (Diverged,), {})


class Explorer:
    def __init__(self, pair: Pair, unit: Unit, compare: CompareBatch) -> None:
        self._pair = pair
        self._compare = compare
        self._grammar = grammar_for(pair.features)
        self._drivers = get_drivers_per_program(pair.builds)
        key = compute_storage_key(pair, [(info.name, info.version) for info in pair.infos])
        self._database = Database(make_engine_directory(unit.corpus, "hypothesis") / key)
        self._seed = unit.own_seed
        self._count = len(unit.list_numbers(self._drivers))
        self._examples = -(-self._count // self._drivers)
        self._replays = unit.start == 0

    def explore(self, shrunk_symptoms: set[str]) -> BatchResult:
        saved = self._replay(lambda data: True)[: self._examples] if self._replays else []
        inputs = saved.copy()
        while len(inputs) < self._examples:
            self._seed += 1
            self._test(inputs.append, [Phase.generate], None)
        families = (self._grammar.family(data, self._drivers) for data in inputs[: self._examples])
        result = self._compare([case for family in families for case in family][: self._count])
        if saved:
            repeated = [index for index in result.changes if index < len(saved) * self._drivers]
            shrunk_symptoms.update(_get_symptom(result.changes[index]) for index in repeated)
            passed = set(saved[: len(result.cases) // self._drivers])
            passed -= {saved[index // self._drivers] for index in repeated}
            self._replay(lambda data: data not in passed)
        # One for each unit, so that a target with many bugs is still mostly fuzzed.
        for index, change in result.changes.items():
            if change.fails and (symptom := _get_symptom(change)) not in shrunk_symptoms:
                shrunk_symptoms.add(symptom)
                original = inputs[index // self._drivers]
                result.changes[index] = self._shrink(original, index % self._drivers, change)
                break
        return result

    def _replay(self, keeps: Callable[[bytes], bool]) -> list[bytes]:
        """The examples that earlier runs saved. Hypothesis forgets those that pass this test."""
        indexes: dict[bytes, int] = {}

        def test(data: bytes) -> None:
            if keeps(data):
                raise _get_failure_type(indexes.setdefault(data, len(indexes)))

        with suppress(SkipTest):  # there are none
            self._test(test, [Phase.reuse], self._database)
        return list(indexes)

    def _shrink(self, original: bytes, driver_index: int, change: Change) -> Change:
        """Saves the example too. A compiler's is left as it is, for each step would be a build."""
        symptom, failing = _get_symptom(change), {original: change}
        outcomes: dict[Case, Change | None] = {}
        steps = 0

        def test(data: bytes) -> None:
            nonlocal steps
            if steps or data == original:  # until then, it is on the way there
                steps += 1
            if 0 < steps <= _SHRINK_STEPS and data not in failing:
                case = self._grammar.family(data, driver_index + 1)[driver_index]
                if case not in outcomes:
                    outcomes[case] = self._compare([case]).changes.get(0)
                if (found := outcomes[case]) and found.fails and _get_symptom(found) == symptom:
                    failing[data] = found
            if data in failing:
                raise Diverged

        phases = [Phase.generate] if self._pair.builds else [Phase.generate, Phase.shrink]
        self._test(test, phases, self._database)
        return failing[min(failing)]

    def _test(
        self, body: Callable[[bytes], None], phases: list[Phase], database: Database | None
    ) -> None:
        # `seed` turns the database off, so the settings must come after it.
        @settings(
            settings.get_profile("default"),
            database=database,
            phases=phases,
            max_examples=sys.maxsize if Phase.reuse in phases else self._examples,
            deadline=None,
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.quiet,
            report_multiple_bugs=Phase.reuse in phases,
        )
        @seed(self._seed)
        @given(draw_decisions())
        def sides_agree(data: bytes) -> None:
            body(data)

        with suppress(Diverged):
            sides_agree()


def _get_symptom(change: Change) -> str:
    return find_differences(*change.divergence[1:])[0].symptom


_shrunk_symptoms: weakref.WeakKeyDictionary[Pair, set[str]] = weakref.WeakKeyDictionary()


def prepare(corpus: str | None) -> None:
    make_engine_directory(corpus, "hypothesis")


def explore(pair: Pair, unit: Unit, compare: CompareBatch) -> BatchResult:
    set_hypothesis_home_dir(pair.oracle.scratch)  # or its caches would go in the user's directory
    return Explorer(pair, unit, compare).explore(_shrunk_symptoms.setdefault(pair, set()))
