import dis
import importlib

import pytest

import yieldvm
from yieldvm import coverage, rules

# The interpreter's own, which no code object's co_code holds.
INTERNAL = {
    "CACHE",
    "ENTER_EXECUTOR",
    "EXIT_INIT_CHECK",
    "INTERPRETER_EXIT",
    "RESERVED",
    "TRACE_RECORD",
}
# The decoder reads the first as part of the next opcode, and FOR_ITER jumps over the second.
ABSORBED = {"EXTENDED_ARG", "END_FOR"}


def test_the_table_has_exactly_the_opcodes_of_this_version():
    real = {
        name
        for name, number in dis.opmap.items()
        if number < 256 and not name.startswith("INSTRUMENTED_")
    }
    table = importlib.import_module(f"yieldvm.opcodes.py3{rules.RULES.minor}").LOWERINGS
    assert set(table) == real - INTERNAL - ABSORBED


def test_an_unknown_opcode_is_a_clear_error():
    code = compile("pass", "<guest>", "exec")
    unknown = next(number for number in range(255, 0, -1) if dis.opname[number].startswith("<"))
    broken = code.replace(co_code=bytes([unknown, 0]) + code.co_code[2:])
    with pytest.raises(NotImplementedError, match="yieldvm has no opcode"):
        yieldvm.execute(broken, {})


@pytest.mark.parametrize("python", [("cpython", 3, 13), ("cpython", 3, 16), ("pypy", 3, 11)])
def test_an_unsupported_python_is_named(python):
    with pytest.raises(ImportError, match=r"CPython 3\.14 to 3\.15, and this is \w+ 3\.1"):
        rules.validate_host(*python)


def test_the_same_fixture_rejects_a_snippet_that_the_host_runs(same):
    with pytest.raises(AssertionError, match="the host ran part of the snippet"):
        same("print(1)", execute=exec)


def test_wide_arguments(same):
    assignments = "; ".join(f"v{number} = {number}.5" for number in range(300))
    same(f"def f():\n for _ in 1, 2:\n  {assignments}\n  yield v299\nprint(list(f()))")


def test_execute_returns_the_value_of_an_expression():
    assert yieldvm.execute(compile("a + 1", "<guest>", "eval"), {"a": 1}) == 2


def test_execute_refuses_what_is_not_code():
    with pytest.raises(TypeError, match="needs a code object"):
        yieldvm.execute("pass", {})


def get_counters(driver, on=True):
    source = f"def body():\n try: yield\n except KeyError: yield\ng = body(); {driver}; del g"
    coverage.counters[:] = bytes(4096)
    coverage.enable(on)
    try:
        yieldvm.execute(compile(source, "<guest>", "exec"), {})
    finally:
        coverage.enable(False)
    return bytes(coverage.counters)


def test_coverage_distinguishes_situations():
    drivers = ["next(g)", "next(g); g.throw(KeyError)", "next(g); g.close()", "g.close()"]
    assert len({get_counters(driver) for driver in drivers}) == len(drivers)
    assert get_counters(drivers[1]) == get_counters(drivers[1])
    assert get_counters(drivers[1], on=False) == bytes(4096)
