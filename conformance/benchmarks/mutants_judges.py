"""What can kill a mutant. A judge runs on the original VM first, and stops at its first kill."""

import json
import math
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from throughput import get_cpu_seconds

from yieldcheck import corpus
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.registry import open_side

FUZZ_SECONDS = 10
TEST_MODULES = """
    test_generator_stop test_yield_from test_generators test_coroutines test_asyncgen test_frame
    test_genexps
"""
_LIKELIEST = {
    "generators/anext.py": "test_asyncgen",
    "generators/async_generator.py": "test_asyncgen",
    "generators/coroutine.py": "test_coroutines",
    "introspection/frame_attributes.py": "test_frame",
}
_BATCH = 20


class Cases:
    """Kills by any trace that is not the oracle's, among the cases where the original VM's is."""

    def __init__(self, pair: Pair, batches: Iterable[Sequence[Case]]) -> None:
        self._aspects = pair.aspects
        self._agreed = [
            (case, expected)
            for batch in batches
            for case, (expected, actual) in zip(batch, pair.run(batch), strict=True)
            if expected == actual
        ]
        self.size = f"{len(self._agreed):,} cases"

    def kill(self, file: str) -> str:
        try:
            with open_side("vm") as side:
                side.observe(self._aspects)
                for start in range(0, len(self._agreed), _BATCH):
                    cases, expected = zip(*self._agreed[start : start + _BATCH], strict=True)
                    # One by one at first: if every case crashes, each would cost a restart.
                    runs = [cases] if start else [[case] for case in cases]
                    actual = (trace for run in runs for trace in side.run(run))
                    for index, (trace, expected_trace) in enumerate(
                        zip(actual, expected, strict=True)
                    ):
                        if trace != expected_trace:
                            return f"case {start + index + 1}"
        except YieldcheckError:
            return "no start"
        return ""


def make_fuzz_judge(seed: int) -> Cases:
    def generate_batches(pair: Pair) -> Iterator[list[Case]]:
        for start in count(0, 100):
            if get_cpu_seconds() - started > FUZZ_SECONDS:
                return
            yield grammar_for(pair.features).seeded(seed, range(start, start + 100))

    started = get_cpu_seconds()
    with Pair() as pair:
        return Cases(pair, generate_batches(pair))


def make_gate_judge() -> Cases:
    with Pair() as pair:
        entries = corpus.load(pair.features)
        return Cases(pair, [[each.case for each in entries if each.needs <= pair.features]])


class CPythonTests:
    """Kills by any test that passes on the original VM and no longer does.

    A doctest has many examples, so one that fails already kills if more of them do.
    """

    def __init__(self, runner: Path) -> None:
        self._runner = runner
        self._original = {}
        for module in TEST_MODULES.split():
            started = get_cpu_seconds()
            self._original[module] = self._count_failures(module, 600), get_cpu_seconds() - started
        if not self._original["test_generators"][0]:
            sys.exit("no generator test passes. Is CPython's `test` package on PYTHONPATH?")
        self.size = f"{sum(len(tests) for tests, _ in self._original.values())} tests"

    def kill(self, file: str) -> str:
        for module in sorted(self._original, key=lambda module: module != _LIKELIEST.get(file)):
            original, seconds = self._original[module]
            now = self._count_failures(module, int(2 * seconds) + 2)
            if any(now.get(test, math.inf) > failures for test, failures in original.items()):
                return module
        return ""

    def _count_failures(self, module: str, seconds: int) -> dict[str, int]:
        """0 for a test that passes, the failed examples of a doctest, and nothing for others."""

        def limit_cpu() -> None:
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

        with tempfile.TemporaryDirectory() as directory:
            results = Path(directory, "results.json")
            command = [sys.executable, str(self._runner), "vm", module, str(results)]
            subprocess.run(
                command, cwd=directory, input=b"", capture_output=True, preexec_fn=limit_cpu
            )
            outcomes = json.loads(results.read_text()) if results.exists() else {}
        counts = {test: outcome.count("Failed example:") for test, outcome in outcomes.items()}
        return {test: n for test, n in counts.items() if n or outcomes[test] == "passed"}
