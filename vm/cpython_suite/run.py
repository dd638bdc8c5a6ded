"""Runs CPython's own tests natively and on the VM, and compares what passes."""

import argparse
import importlib.util
import json
import subprocess
import sys
import tempfile
from pathlib import Path

GENERATOR_MODULES = """
    test_generators test_yield_from test_generator_stop test_coroutines test_asyncgen test_genexps
    test_frame
"""
OTHER_MODULES = """
    test_augassign test_binop test_bool test_class test_collections test_compare test_contains
    test_contextlib test_contextlib_async test_copy test_dataclasses test_decorators test_dict
    test_dictcomps test_enum test_enumerate test_except_star test_exception_group
    test_exception_variations test_exceptions test_extcall test_fstring test_funcattrs
    test_functools test_global test_grammar test_heapq test_iter test_iterlen test_keywordonlyarg
    test_list test_listcomps test_metaclass test_named_expressions test_opcodes test_operator
    test_patma test_positional_only_arg test_property test_raise test_richcmp test_scope
    test_setcomps test_subclassinit test_super test_typing test_unpack test_unpack_ex test_with
"""
TRACING_MODULES = "test_sys_settrace test_sys_setprofile"
# The modules of each set, and the percentage of their tests that must pass.
SETS = {
    "generators": (GENERATOR_MODULES, 99),
    "others": (OTHER_MODULES, 99),
    "tracing": (TRACING_MODULES, 90),
}
DEFAULT_PERCENTAGE = 90
LINE_JUMP_TESTS = ".JumpTestCase."  # a documented limit, which is counted apart


def run_module(side: str, test_directory: Path, module: str) -> dict[str, str]:
    """Return each test's outcome. After a crash, a new process runs the remaining tests."""
    outcomes: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as directory:
        results = Path(directory, "results.jsonl")
        results.touch()
        child = Path(__file__).resolve().with_name("child.py")
        while True:
            command = [sys.executable, child, side, test_directory, module, results, *outcomes]
            process = subprocess.run(
                command, cwd=directory, stdin=subprocess.DEVNULL, capture_output=True, check=False
            )
            previous_count = len(outcomes)
            outcomes = dict(map(json.loads, results.read_text(encoding="utf-8").splitlines()))
            if not process.returncode:
                return outcomes
            if len(outcomes) == previous_count:
                error_output = process.stderr.decode(errors="replace")[-1000:]
                print(f"{module} ({side}) ended with status {process.returncode}:\n{error_output}")
                return outcomes


def run_set(name: str, test_directory: Path, is_verbose: bool) -> bool:
    modules, required_percentage = SETS.get(name, (name, DEFAULT_PERCENTAGE))
    passed_count = expected_count = 0
    for module in modules.split():
        native = run_module("native", test_directory, module)
        passing = [test for test, outcome in native.items() if outcome == "passed"]
        expected = [test for test in passing if LINE_JUMP_TESTS not in test]
        on_vm = run_module("vm", test_directory, module) if expected else {}
        failed = [test for test in expected if on_vm.get(test) != "passed"]
        jump_count = len(passing) - len(expected)
        remark = f", leaving out {jump_count} tests of line jumps" if jump_count else ""
        print(f"{module}: {len(expected) - len(failed)} of {len(expected)}{remark}", flush=True)
        for test in failed if on_vm else ():
            text = on_vm.get(test, "not run").strip()
            print(f"    {test}: {text if is_verbose else text.splitlines()[-1][:100]}")
        passed_count += len(expected) - len(failed)
        expected_count += len(expected)
    percentage = 100 * passed_count / expected_count if expected_count else 0
    totals = f"{passed_count} of {expected_count}"
    print(f"{name}: {totals} ({percentage:.1f}%; {required_percentage}% needed)\n")
    return percentage >= required_percentage


def find_own_tests() -> Path | None:
    spec = importlib.util.find_spec("test")
    return Path(spec.origin).parent if spec and spec.origin else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", default=list(SETS), help=f"{', '.join(SETS)} or test module names"
    )
    parser.add_argument(
        "--tests",
        type=Path,
        default=find_own_tests(),
        metavar="DIRECTORY",
        help="a copy of CPython's Lib/test (default: this interpreter's)",
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="show whole failures")
    options = parser.parse_args()
    if options.tests is None or not any(options.tests.glob("test_*.py")):
        location = options.tests or sys.executable
        parser.error(f"{location} has no test modules; give --tests a copy of CPython's Lib/test")
    verdicts = [run_set(name, options.tests.resolve(), options.verbose) for name in options.names]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
