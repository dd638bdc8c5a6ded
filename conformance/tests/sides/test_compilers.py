"""The compiler targets, with real builds. Each compiler is opened once."""

import os
import sys
from importlib import metadata
from textwrap import dedent

import pytest

from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.compilers import builder
from yieldcheck.sides.compilers.causes import normalize_cause
from yieldcheck.sides.registry import open_side

COMPILERS = ["cython", "mypyc", "nuitka"]
INVALID = "def broken(:\n"


def open_compiler(name):
    try:
        return open_side(name)
    except YieldcheckError as error:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def side(request):
    with open_compiler(request.param) as opened:
        opened.observe([ASPECTS["traceback"]])
        yield opened


def parametrize_compilers(*names):
    return pytest.mark.parametrize("side", names, indirect=True)


@pytest.fixture
def builds(monkeypatch):
    """How many programs each build was given."""
    sizes = []
    attempt = builder.Builder._attempt

    def count_and_attempt(self, sources):
        sizes.append(len(sources))
        return attempt(self, sources)

    monkeypatch.setattr(builder.Builder, "_attempt", count_and_attempt)
    return sizes


def make_case(value):
    return Case(f"def body():\n    yield {value}\n", "log(*body())\n")


@parametrize_compilers(*COMPILERS)
def test_programs_share_one_build_and_run_as_if_alone(side, builds):
    first = dedent("""\
        class Token:
            pass
        def only_in_first():
            pass
        def body(uses=[]):
            global g1
            g1 = g0
            uses.append(1)
            log(uses, type(Token()).__qualname__, getattr(Token, "__module__"), __name__)
            yield
            raise KeyError
    """)
    second = "def body():\n    yield log(g0)\n    raise IndexError\n"
    driver = dedent("""\
        log([name for name in ("g1", "only_in_first") if name in globals()])
        g0 = 7
        g = body()
        step(g, "send", None)
        step(g, "send", None)
        log(globals().get("g1"), body.__name__, body.__module__)
    """)
    cases = [Case(first, driver), Case(second, driver), Case(first, driver), Case(first, driver)]
    with open_side("cpython") as oracle:
        oracle.observe([ASPECTS["traceback"]])
        expected = oracle.run(cases)
    assert "traceback [3]" in expected[1]
    assert side.run(cases) == expected
    assert side.run(cases[::-1]) == expected[::-1]
    assert builds == [2]


@parametrize_compilers(*COMPILERS)
def test_the_code_is_compiled(side):
    case = Case("def body():\n    yield\n", "log(type(body()) is type(x for x in ''))\n")
    assert side.run([case]) == ["log False"]


@parametrize_compilers(*COMPILERS)
def test_scripts_are_main_and_run_each_time(side):
    scripts = [
        "if __name__ == '__main__':\n    print('main')\n",
        "# coding: latin-1\nprint('é')\n",
        "print('before')\nraise KeyError(1)\n",
        "",
        "from __future__ import annotations\nprint(2)\n",
    ]
    cases = [Case.script(script) for script in scripts]
    expected = ["output main", "output é", "output before\nuncaught KeyError", "", "output 2"]
    assert side.run(cases * 2) == expected * 2


@parametrize_compilers(*COMPILERS)
def test_an_invalid_program_is_left_out(side, builds):
    cases = [make_case(11), Case(INVALID), make_case(12), make_case(13)]
    assert side.run(cases) == ["log 11", "refused SyntaxError", "log 12", "log 13"]
    assert sorted(builds)[-2:] == [1, 3]


@parametrize_compilers("cython", "mypyc")
def test_one_cause_of_refusal_is_one_string(side, builds):
    refused = {
        "cython": "def body():\n    {0} = 1\n    yield lambda: {0}\n    del {0}\n",
        "mypyc": "def body():\n    class {0}:\n        pass\n    yield\n",
    }[side.info.name]
    first, fine, second = side.run(
        [Case(refused.format("apple")), make_case(21), Case("\n\n" + refused.format("pear"))]
    )
    assert first.startswith("refused ")
    assert first == second != "refused SyntaxError"
    assert fine == "log 21"
    assert [size for size in builds if size > 1] == [3]


@parametrize_compilers("mypyc")
def test_types_that_mypy_would_guess_wrongly_do_no_harm(side):
    script = dedent("""\
        def change():
            global kept, late
            kept = late = 5
        kept = None
        items = []
        items.append(1)
        items.append("a")
        other = 1
        other = "b"
        change()
        print(kept, late, items[1], other)
    """)
    assert side.run([Case.script(script)]) == ["output 5 5 a b"]


@parametrize_compilers(*COMPILERS)
def test_an_unbound_global_fails_as_in_the_whole_script(side):
    program = "def body():\n    yield late\n"
    never = "try:\n    next(body())\nexcept Exception as error:\n    log(type(error).__name__)\n"
    cases = [Case(program, never), Case(program, never + "late = 1\n")]
    scripts = [Case.script(case.source.replace("log(", "print(")) for case in cases]
    traces = [trace.split()[1].strip("'") for trace in side.run(cases + scripts)]
    assert traces[0] == "NameError"
    assert traces[:2] == traces[2:]


@parametrize_compilers("cython")
def test_a_program_that_shadows_a_builtin_is_built_apart(side, builds):
    shadowing = Case("def len(x):\n    return 'mine'\n", "log(len(0))\n")
    assert side.run([shadowing, make_case(31), make_case(32)]) == ["log 'mine'", "log 31", "log 32"]
    assert builds == [2, 1]


@parametrize_compilers(*COMPILERS)
def test_a_crash_or_a_hang_is_pinned_on_its_case(side, monkeypatch):
    monkeypatch.setattr(side, "case_seconds", 1.5)
    fine = make_case(41)
    crash = fine._replace(driver="import os\nprint('lost')\nos.kill(os.getpid(), 11)\n")
    hang = fine._replace(driver="import time\ntime.sleep(60)\n")
    expected = ["crash SIGSEGV", "log 41", "hang", "log 41"]
    assert side.run([crash, fine, hang, fine]) == expected


@parametrize_compilers(*COMPILERS)
def test_a_file_runs_as_a_script(side, tmp_path):
    directory = tmp_path / "dossier é (1)"
    directory.mkdir()
    (directory / "sibling.py").write_text("VALUE = 5\n")
    script = directory / "my-script.v2.py"
    source = "import sibling, sys\nprint(sibling.VALUE, __name__, 'é')\nsys.exit(3)\n"
    script.write_text(source, encoding="utf-8-sig", newline="\r\n")
    assert side.run_file(script).text == "5 __main__ é\n[exit status 3]\n"
    assert {path.name for path in directory.glob("*.*")} == {"sibling.py", script.name}
    assert side.run_source(INVALID).ending == "refused"


@parametrize_compilers(*COMPILERS)
def test_features_are_found_once(side, builds):
    assert {"generators", "coroutines", "tracebacks"} <= side.features
    assert ("async-generators" in side.features) == (side.info.name != "mypyc")
    assert "frame-locals" not in side.features
    builds.clear()
    with open_side(side.info.name) as again:
        assert again.feature_traces == side.feature_traces
    assert builds == []


@parametrize_compilers("cython")
def test_another_run_takes_a_build_from_the_cache(side, monkeypatch):
    cases = [make_case(71), Case(INVALID)]
    expected = side.run(cases)
    monkeypatch.delattr(builder.Builder, "_request_build")
    with open_side("cython") as again:
        assert again.run(cases) == expected == ["log 71", "refused SyntaxError"]


@parametrize_compilers("cython")
def test_a_program_that_records_or_fails_does_so_for_each_driver(side):
    programs = "log(81)\n", "print(82)\n", "raise KeyError(83)\n"
    cases = [Case(program, f"log({number})\n") for program in programs for number in (1, 2)]
    assert side.run(cases) == [
        *("log 81\nlog 1", "log 81\nlog 2"),
        *("output 82\nlog 1", "output 82\nlog 2"),
        *["uncaught KeyError(83)"] * 2,
    ]


@parametrize_compilers("mypyc")
def test_old_libraries_are_deleted(side, monkeypatch):
    side.run([make_case(51)])
    before = set(side.scratch.glob("*.so"))
    monkeypatch.setattr(builder, "_KEPT_PROGRAMS", 0)
    assert side.run([make_case(51)]) == ["log 51"]
    assert before
    assert not before & set(side.scratch.glob("*.so"))


def replace_c_compiler(tmp_path, monkeypatch, script):
    wrapper = tmp_path / "cc"
    wrapper.write_text(f"#!/bin/sh\n{script}\n")
    wrapper.chmod(0o755)
    monkeypatch.setenv("CC", str(wrapper))


def test_invalid_c_is_pinned_on_its_program(tmp_path, monkeypatch, builds):
    edit = "sed 's/__pyx_mstate_global->__pyx_int_666/undeclared/g' main.c > corrupt.c"
    replace_c_compiler(tmp_path, monkeypatch, f'{edit}; mv corrupt.c main.c; exec cc "$@"')
    with open_compiler("cython") as side:
        first, corrupt, last = side.run([make_case(1), make_case(666), make_case(2)])
    assert (first, last) == ("log 1", "log 2")
    assert corrupt.startswith("refused invalid C (")
    assert builds == [3, 1, 2]


def test_a_c_compiler_need_not_precompile_headers(tmp_path, monkeypatch):
    replace_c_compiler(tmp_path, monkeypatch, 'case "$*" in *.gch) exit 1;; esac; exec cc "$@"')
    with open_compiler("cython") as side:
        assert side.run([make_case(1)]) == ["log 1"]


@pytest.mark.parametrize("name", COMPILERS)
def test_a_failing_c_compiler_is_an_error(name, tmp_path, monkeypatch):
    replace_c_compiler(tmp_path, monkeypatch, "echo 'no licence' >&2; exit 1")
    with open_compiler(name) as side, pytest.raises(YieldcheckError, match="no licence"):
        side.run([make_case(1)])


@pytest.mark.parametrize("position", ["main.c:1:1", "main.c:1"])
def test_a_replace_c_compiler_rejects_everything_is_an_error(position, tmp_path, monkeypatch):
    replace_c_compiler(tmp_path, monkeypatch, f"echo '{position}: error: no' >&2; exit 1")
    with (
        open_compiler("cython") as side,
        pytest.raises(YieldcheckError, match="refuses a two-line"),
    ):
        side.run([make_case(1), make_case(2)])


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(sys, "path", [])
    with pytest.raises(YieldcheckError, match=r"pip install 'yieldcheck\[nuitka\]'"):
        open_side("nuitka")


def test_an_unsupported_release_is_told_so(monkeypatch):
    monkeypatch.setattr(metadata, "version", lambda name: "3.0.1")
    with pytest.raises(YieldcheckError, match=r"supports cython>=3.*3\.0\.1 is installed"):
        open_side("cython")


def test_a_missing_c_compiler_says_what_to_install(monkeypatch):
    monkeypatch.setattr(metadata, "version", lambda name: "3.3.2")
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(YieldcheckError, match=r"no-such-compiler was not found\. Install gcc"):
        open_side("cython")


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("can not delete variable 'x' referenced", "can not delete variable _ referenced"),
        ("'yield' not supported here\nmore", "'yield' not supported here"),
        ("undeclared name not builtin: apple", "undeclared name not builtin"),
        ("cannot read /tmp/a.py at line 12", "cannot read _ at line _"),
    ],
)
def test_a_cause_has_no_names_or_positions(message, cause):
    assert normalize_cause(message) == cause
