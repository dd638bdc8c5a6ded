"""Runs one of CPython's test modules and writes each test's outcome as JSON.

usage: child.py native|vm TEST_DIRECTORY MODULE RESULTS [EXCLUDED_TEST...]
"""

import doctest
import importlib
import importlib.machinery
import importlib.util
import json
import os
import signal
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path

TIMEOUT_SECONDS = 60  # for one test; then SIGALRM ends the process


class Outcomes(unittest.TestResult):
    """For each test: passed, skipped or the text of its failure. The file names a test that is
    still running, so the parent process can tell which one crashed."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.file = path.open("a", encoding="utf-8", buffering=1)

    def write_outcome(self, test: unittest.TestCase, outcome: str) -> None:
        self.file.write(json.dumps([test.id(), outcome]) + "\n")

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self.write_outcome(test, "crashed or timed out")
        self.failures.clear()
        self.errors.clear()
        self.skipped.clear()
        signal.alarm(TIMEOUT_SECONDS)

    def stopTest(self, test: unittest.TestCase) -> None:
        signal.alarm(0)
        super().stopTest(test)
        failures = [text for _, text in self.failures + self.errors]
        is_skipped = any(skipped is test for skipped, _ in self.skipped)
        self.write_outcome(test, failures[0] if failures else "skipped" if is_skipped else "passed")


def flatten_suite(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        if isinstance(member, unittest.TestSuite):
            yield from flatten_suite(member)
        else:
            yield member


def import_test_package(directory: Path) -> None:
    """Make `directory` the package `test`, whatever its name and the interpreter's own."""
    spec = importlib.machinery.ModuleSpec("test", None, is_package=True)
    spec.submodule_search_locations = [str(directory)]
    package = sys.modules["test"] = importlib.util.module_from_spec(spec)
    package.__file__ = str(directory / "__init__.py")
    vars(importlib.import_module("test.support"))["use_resources"] = {}  # no network, no hogs


def main(side: str, directory: str, name: str, results: str, *excluded: str) -> None:
    import_test_package(Path(directory))
    if side == "vm":
        from yieldvm.script import interception

        interception.GUEST_PREFIXES.append(os.path.join(directory, name))
        interception.LIBRARY_PREFIXES.append(directory)
        interception.intercept_evaluation()
    module = importlib.import_module(f"test.{name}")
    tests = list(flatten_suite(unittest.defaultTestLoader.loadTestsFromModule(module)))
    if side == "vm" and not any(map(runs_on_vm, tests)):
        raise SystemExit(f"test.{name} was not loaded on the VM")
    selected = [test for test in tests if test.id() not in excluded]
    unittest.TestSuite(selected).run(Outcomes(Path(results)))


def runs_on_vm(test: unittest.TestCase) -> bool:
    if isinstance(test, doctest.DocTestCase):
        return True  # its examples go through `exec`
    method = getattr(type(test), test.id().rpartition(".")[2], None)
    return type(method).__name__ == "function" and type(method) is not type(runs_on_vm)


if __name__ == "__main__":
    main(*sys.argv[1:])
