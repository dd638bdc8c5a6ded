"""A trace is the same in a batch script as in the forked worker, wherever the case stands."""

import shlex
import subprocess
import sys
import time

import pytest

from yieldcheck import corpus
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.model.trace import get_failure
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.registry import open_side

RAISES = "def body():\n    yield\n    raise KeyError(1)\n"
TWO_STEPS = "g = body()\nstep(g, 'send', None)\nlook_frame(g.gi_frame)\nstep(g, 'send', None)\n"
FILLER = Case("def other():\n    pass\n", "log(0)\n")


def test_generated_cases_have_one_trace_in_any_order(host_and_command):
    cases = grammar_for(host_and_command.features).seeded(3, range(160))
    forked, scripted = host_and_command.sides
    expected = forked.run(cases)
    # What CPython does after one of its own memory errors is arbitrary.
    hazards = [met for _, met in host_and_command.reference.run_with_hazards(cases)]
    safe = [index for index, met in enumerate(hazards) if not met]
    assert len(safe) > 100
    for traces in scripted.run(cases), scripted.run(cases[::-1])[::-1]:
        assert [traces[index] for index in safe] == [expected[index] for index in safe]


def test_written_cases_have_one_trace_in_both(host_and_command):
    features = host_and_command.features
    entries = [each for each in corpus.load(features) if not each.case.probed]
    entries = [each for each in entries if each.needs <= features]
    traces = host_and_command.run([entry.case for entry in entries])
    assert len(traces) > 300
    assert [each.name for each, (a, b) in zip(entries, traces, strict=True) if a != b] == []


def test_lines_count_from_the_start_of_the_case(host_and_command):
    in_driver = Case(
        RAISES, "def late():\n    raise OSError\n    yield\nstep(late(), '__next__')\n"
    )
    cases = [FILLER, Case(RAISES, TWO_STEPS), in_driver, Case("\n" + RAISES, TWO_STEPS)]
    for side in host_and_command.sides:
        _, first, second, third = (trace.split("\n") for trace in side.run(cases))
        assert {"f_lineno 2", "traceback [3]"} <= {*first}
        assert "traceback [5]" in second
        assert {"f_lineno 3", "traceback [4]"} <= {*third}


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (Case("", 'log("""a\n b""", f"""{1}\n""")\n'), r"log 'a\n b' '1\n'"),
        (Case("", "if 1:\n\tlog(1)\n# a comment"), "log 1"),
        (Case("", "show = record = len = print = 2\nlog(show)\nlog = None\n"), "log 2"),
        (Case("", "log(1)\nraise KeyError(2)\n"), "log 1\nuncaught KeyError(2)"),
        (Case("", "log(1)\nraise SystemExit\n"), "log 1"),
        (Case("", "log(1)\nbreak\n"), "refused SyntaxError"),
        (Case("def broken(:\n"), "refused SyntaxError"),
        (Case("def other():\n    pass\n", "break\n"), "refused SyntaxError"),
        (Case("", "log(other)\n"), "uncaught NameError()"),
        (Case("", ""), ""),
        (Case.script("print('a', end='')\nraise KeyError(1)"), "output a\nuncaught KeyError"),
        (Case.script("import sys\nprint(sys._getframe().f_lineno)\n"), "output 2"),
        (
            Case.script("from __future__ import annotations\nx: y\n1 / 0"),
            "uncaught ZeroDivisionError",
        ),
        (Case.script("import builtins\nbuiltins.len = None\nprint(1)\n"), "output 1"),
        (Case.script("global other\nother = 1\nprint(other)\n"), "output 1"),
        (Case.script("import io, sys\nsys.stdout = io.StringIO()\nprint(1)\n"), ""),
        (Case.script("print(input())\n"), "uncaught EOFError"),
        (Case.script("import os\nprint(1"), "refused SyntaxError"),
    ],
)
def test_an_awkward_case_has_its_trace_and_leaves_the_others_theirs(
    host_and_command, case, expected
):
    for side in host_and_command.sides:
        assert side.run([FILLER, case, FILLER]) == ["log 0", expected, "log 0"]


def test_a_batch_is_one_fresh_process(host_and_command):
    case = Case("import os\n", "log(os.getpid())\n")
    for side in host_and_command.sides:
        first, second = side.run([case] * 100), side.run([case])
        assert len(set(first)) == 1
        assert first[0] != second[0]


def test_settings_do_not_outlive_their_case(host_and_command):
    changes = Case(
        "import sys\n", "sys.set_asyncgen_hooks(id, id)\nsys.settrace(lambda *_: None)\n"
    )
    reads = Case("import sys\n", "log(sys.get_asyncgen_hooks()[0], sys.gettrace())\n")
    assert host_and_command.run([changes, reads])[1] == ("log None None",) * 2


def test_write_batch_is_a_script_that_prints_the_traces(host_and_command, tmp_path):
    script = tmp_path / "batch.py"
    script.write_text(host_and_command.oracle.write_batch([FILLER, Case(RAISES, TWO_STEPS)]))
    output = subprocess.check_output([sys.executable, "-I", "-S", script], text=True)
    for trace in host_and_command.oracle.run([FILLER, Case(RAISES, TWO_STEPS)]):
        assert trace in output


def test_a_program_is_written_once_unless_its_driver_traces_it(host_and_command):
    drivers = "log(1)\n", "log(2)\n", "sys.settrace(None)\n"
    script = host_and_command.target.write_batch([Case(RAISES, driver) for driver in drivers])
    assert script.count("def body") == 2


def test_a_source_transformer_sees_the_cases(write_python_side):
    case = Case("def body():\n    yield from [1]\n", "log(next(body()))\n")
    with open_side(write_python_side("source = source.replace('yield from', 'yield')")) as side:
        assert side.run([case, FILLER]) == ["log [1]", "log 0"]


def test_a_side_needs_no_module_and_no_exec(write_python_side):
    prologue = (
        "def refuse(*arguments): raise ImportError\n"
        "exec, compile, builtins.__import__ = exec, compile, refuse\n"
        "del builtins.exec, builtins.eval, builtins.compile"
    )
    with Pair("cpython", write_python_side(prologue)) as pair:
        assert "module-gc" in pair.unsupported
        assert pair.run([FILLER]) == [("log 0", "log 0")]


def test_the_collector_is_controlled_on_a_python_of_any_name(write_python_side):
    prologue = "import gc\nsys.implementation.name = 'fork'\ngc.freeze = lambda: 1 / 0"
    program = "import gc\nclass Token:\n    def __del__(self):\n        log('del')\n"
    leaves = Case(program, "token = Token()\ntoken.cycle = token\n")
    allocates = Case("", "log(len([[] for _ in range(50000)]))\n")
    with open_side(write_python_side(prologue)) as side:
        traces = side.run([leaves, allocates, Case(program, "gc.collect()\n")])
    assert traces == ["", "log 50000", ""]


def test_noting_gives_states_and_top_level_lines(host_and_command):
    driver = (
        "g = body()\nlog(1)\nstep(g, 'send', None)\nseen([], 'next')\nseen(g, 'close')\n1 / 0\n"
    )
    expected = [("next", "generator", "created", 1, 6), ("close", "generator", "suspended", 2, 8)]
    for side in (*host_and_command.sides, host_and_command.reference):
        assert side.run_noting([FILLER, Case(RAISES, driver)]) == [[], expected]
        assert "seen" not in side.run([Case(RAISES, TWO_STEPS)])[0]


def test_a_hazard_has_the_top_level_line_at_which_it_arose(host_and_command):
    program = "import gc\ndef body():\n    try:\n        yield\n    finally:\n        log(1)\n"
    cycle = "cycle = [body(), body()]\n[next(g) for g in cycle]\ncycle.append(cycle)\n"
    case = Case(program, cycle + "gc.collect()\ncycle = None\n(lambda: gc.collect())()\nlog(2)\n")
    (trace, hazards), after = host_and_command.reference.run_with_hazards([case, FILLER])
    assert hazards == {"finalisers-share-collection": 12}
    assert [trace] == host_and_command.reference.run([case])
    assert after == ("log 0", {})


def test_an_ignored_aspect_is_evaluated_by_no_side():
    case = Case(RAISES, TWO_STEPS)
    with Pair("cpython", "cpython") as pair:
        pair.ignore(["traceback"])
        for side in (*pair.sides, pair.reference):
            assert "traceback" not in side.run([case])[0]
        pair.ignore([])
        assert "traceback" in pair.reference.run([case])[0]
        with Pair.from_sides(pair.target, pair.oracle, pair.features) as view:
            assert view.oracle is pair.target
        assert pair.run([FILLER]) == [("log 0", "log 0")]


def test_a_deadline_leaves_a_prefix(host_and_command):
    slow = Case("import time\n", "time.sleep(0.2)\nlog(1)\n")
    traces = host_and_command.run([slow] * 200, deadline=time.time() - 1)
    assert 0 < len(traces) < 200
    assert set(traces) == {("log 1", "log 1")}


@pytest.mark.skipif(not sys._jit.is_available(), reason="this CPython has no JIT")
def test_cases_that_ran_jit_code_are_counted(host_and_command):
    program = "def count(n):\n    total = 0\n    for i in range(n):\n        total += i\n"
    cases = [Case(program, f"count({n})\n") for n in (20000, 1, 20000)]
    with open_side(shlex.join(["env", "PYTHON_JIT=1", sys.executable])) as side:
        assert not any(map(get_failure, side.run(cases)))
        assert "JIT" in side.info.build
        assert (side.take_jit_cases(), side.take_jit_cases()) == (2, 0)
    assert host_and_command.oracle.take_jit_cases() is None
