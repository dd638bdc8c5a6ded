"""Batches on real Pythons, which are taken from PATH and NODE_PATH."""

import pytest

from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.registry import open_side

COUNTS = Case(
    "def body():\n    sent = yield 1\n    log(sent)\n    yield 2\n", "log(list(body()))\n"
)


@pytest.mark.parametrize(
    ("command", "implementation"),
    [
        ("micropython", "micropython"),
        ("micropython -X emit=native", "micropython"),
        ("pypy3", "pypy"),
        ("python3.9", "cpython"),
        ("rustpython", "rustpython"),
        ("node skulpt.js", "skulpt"),
        ("node micropython.js", "micropython"),
    ],
)
def test_a_real_python_runs_a_batch(require_command, command, implementation):
    cases = [
        COUNTS,
        Case("def broken(:\n"),
        Case("", "log(body)\n"),
        Case.script("print('a')\nraise KeyError\n"),
        COUNTS,
    ]
    with open_side(require_command(command)) as side:
        assert side.info.implementation == implementation
        assert side.run(cases) == [
            "log None\nlog [1, 2]",
            "refused SyntaxError",
            "uncaught NameError()",
            "output a\nuncaught KeyError",
            "log None\nlog [1, 2]",
        ]


@pytest.mark.parametrize("command", ["micropython", "micropython -X emit=native", "pypy3"])
def test_generated_cases_have_one_trace_in_any_order(require_command, command):
    with Pair("cpython", require_command(command)) as pair:
        cases = grammar_for(pair.features - {"jit"}).seeded(5, range(128))
        traces = pair.target.run(cases)
        assert pair.target.run(cases[::-1])[::-1] == traces
        assert pair.target.run(cases[-1:]) == traces[-1:]
        assert set(traces) & set(pair.oracle.run(cases))


def test_micropython_runs_with_stdin_closed(require_command, write_shell_side):
    with open_side(write_shell_side(f'exec {require_command("micropython")} "$@" <&-')) as side:
        assert side.run([COUNTS]) == ["log None\nlog [1, 2]"]


def test_a_small_heap_splits_the_batch(require_command):
    with (
        Pair("cpython", require_command("micropython")) as pair,
        open_side("micropython -X heapsize=250k") as small,
    ):
        small.observe(pair.aspects)
        cases = grammar_for(pair.features).seeded(5, range(320))
        assert small.run(cases) == pair.target.run(cases)
        script = small.write_batch(cases)
        assert "MemoryError" in "".join(small.run_source(script))
        assert not pair.target.run_source(script).ending


def test_one_case_s_garbage_is_not_finalised_in_another(require_command):
    program = (
        "import gc\nclass Link:\n    def __init__(self, inner):\n        self.inner = inner\n"
        "    def __del__(self):\n        log('del')\n"
    )
    leaves = Case(program, "Link(Link(Link(Link(Link(None)))))\nkept = Link(None)\n")
    collects = Case(program, "gc.collect()\ngc.collect()\nlog(1)\n")
    with open_side(require_command("pypy3")) as side:
        assert side.run([leaves, COUNTS, collects]) == ["", "log None\nlog [1, 2]", "log 1"]
