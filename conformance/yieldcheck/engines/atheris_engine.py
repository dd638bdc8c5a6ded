"""Bytes that libFuzzer mutates, guided by the VM's counters."""

import sys
import tempfile
import weakref
from functools import reduce
from importlib.metadata import PackageNotFoundError, version
from itertools import islice
from operator import or_
from pathlib import Path

from yieldcheck.engines.guide import Guide, convert_to_counters
from yieldcheck.engines.kept_inputs import MAX_INPUTS, KeptInputs
from yieldcheck.engines.storage import compute_storage_key, list_other_stores, make_engine_directory
from yieldcheck.engines.unit import CompareBatch, Unit, get_drivers_per_program
from yieldcheck.grammar.cases import INPUT_BYTES, grammar_for
from yieldcheck.model import limits
from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.process import Process, Stopped
from yieldcheck.verdict.generated import BatchResult

_REMEMBERED_CASES = 1 << 18
# It waits for us while the sides run, which it must not take for a hang.
_LIBFUZZER_OPTIONS = "-timeout=99999999 -report_slow_units=99999999 -rss_limit_mb=0 -verbosity=0"


class Explorer:
    """One job's libFuzzer, which lives from unit to unit."""

    def __init__(self, pair: Pair, unit: Unit) -> None:
        self._grammar = grammar_for(pair.features)
        self._drivers = get_drivers_per_program(pair.builds)
        self._guide = Guide()
        weakref.finalize(self, self._guide.close)
        key = compute_storage_key(pair, sys.version_info[:2], self._guide.size)
        self._kept = KeptInputs(make_engine_directory(unit.corpus, "atheris") / f"{key}.sqlite")
        self._unreported = self._kept.load()
        """By input, coverage that libFuzzer is told of when it next offers that input."""
        self._to_repeat: list[bytes] = []
        self._seeds = list(self._unreported) or self._read_other_stores()
        self._tried: set[int] = set()
        self.covered = reduce(or_, map(int.from_bytes, self._unreported.values()), 0)
        self._libfuzzer = self._start_libfuzzer(unit, pair.oracle.scratch)
        weakref.finalize(self, self._libfuzzer.close)

    def generate_cases(self, count: int) -> list[Case]:
        """Coverage is measured for a batch, so libFuzzer learns of a new input a unit later."""
        families: dict[bytes, list[Case]] = {}
        while len(families) * self._drivers < count:
            data = self._read_input()
            coverage = self._unreported.pop(data, None)
            if coverage is None and data and (family := self._make_new_family(data)):
                families[data] = family
            repeated = self._to_repeat.pop() if self._to_repeat else bytes(INPUT_BYTES)
            counters = convert_to_counters(coverage or bytes(self._guide.size))
            self._libfuzzer.send(counters + repeated, limits.START_SECONDS)
        new_inputs = {}
        measured = self._guide.measure_coverage([family[0] for family in families.values()])
        for data, coverage in zip(families, measured, strict=True):
            if int.from_bytes(coverage) & ~self.covered:
                self.covered |= int.from_bytes(coverage)
                new_inputs[data] = coverage
        self._kept.add(new_inputs)
        self._unreported |= new_inputs
        self._to_repeat += [data for data in new_inputs if len(data) == INPUT_BYTES]
        return [case for family in families.values() for case in family][:count]

    def _read_other_stores(self) -> list[bytes]:
        """Their coverage was of other cases, so each is run again."""
        stores = (KeptInputs(path) for path in list_other_stores(self._kept.path))
        inputs = (data for store in stores for data in store.read_inputs())
        return list(islice(inputs, MAX_INPUTS))

    def _make_new_family(self, data: bytes) -> list[Case]:
        """Many mutations change no decision. Those are not run again."""
        if len(self._tried) > _REMEMBERED_CASES:
            self._tried.clear()
        identity = hash(self._grammar.case(data))
        if identity in self._tried:
            return []
        self._tried.add(identity)
        return self._grammar.family(data, self._drivers)

    def _start_libfuzzer(self, unit: Unit, scratch: Path) -> Process:
        directory = Path(tempfile.mkdtemp(dir=scratch))
        for number, data in enumerate(self._seeds):
            (directory / str(number)).write_bytes(data)
        return Process(
            [
                *[sys.executable, "-P", "-m", "yieldcheck.engines.libfuzzer_worker"],
                *[str(self._guide.size), str(INPUT_BYTES), str(directory)],
                *_LIBFUZZER_OPTIONS.split(),
                f"-seed={unit.own_seed % 2**31 + 1}",  # 0 would mean the clock
                f"-max_len={2 * INPUT_BYTES}",
            ]
        )

    def _read_input(self) -> bytes:
        try:
            return bytes.fromhex(self._libfuzzer.read_until(b"\n", limits.START_SECONDS).decode())
        except Stopped as stopped:
            raise YieldcheckError(
                f"libFuzzer stopped ({stopped}). It said:\n{self._libfuzzer.errors()}"
            ) from None


_explorers: weakref.WeakKeyDictionary[Pair, Explorer] = weakref.WeakKeyDictionary()


def prepare(corpus: str | None) -> None:
    if sys.version_info >= (3, 15):
        raise YieldcheckError("--engine atheris needs Python 3.14, as Atheris has no 3.15 build")
    try:
        version("atheris")
    except PackageNotFoundError:
        raise YieldcheckError(
            "--engine atheris needs the atheris package, which is not installed. It has wheels for "
            "Python 3.14 with the GIL, on x86-64 Linux with glibc. Elsewhere, use --engine random"
        ) from None
    make_engine_directory(corpus, "atheris")


def explore(pair: Pair, unit: Unit, compare: CompareBatch) -> BatchResult:
    if pair not in _explorers:
        _explorers[pair] = Explorer(pair, unit)
    explorer = _explorers[pair]
    result = compare(
        explorer.generate_cases(len(unit.list_numbers(get_drivers_per_program(pair.builds))))
    )
    result.coverage = explorer.covered.bit_count()
    return result
