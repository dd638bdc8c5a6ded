import json
import sys

import pytest

PROGRAM = """\
import sys, helper
print(__name__, sys.argv[1:], __package__, "é")
print(next(helper.numbers()))
raise KeyError("uncaught")
"""


@pytest.fixture
def program(tmp_path):
    (tmp_path / "helper.py").write_text("def numbers():\n    yield 1\n")
    (tmp_path / "my program.py").write_bytes(PROGRAM.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "package").mkdir()
    (tmp_path / "package" / "__main__.py").write_text(PROGRAM, encoding="utf-8")


@pytest.mark.usefixtures("program")
@pytest.mark.parametrize("how", [["my program.py"], ["-m", "package"], ["-c", PROGRAM]])
def test_it_runs_a_program_as_python_does(python, how):
    native, guest = python(*how, "-x", "y"), python("-m", "yieldvm", *how, "-x", "y")
    assert (guest.returncode, guest.stdout) == (1, native.stdout)
    assert guest.stderr.splitlines()[-1] == "KeyError: 'uncaught'"
    assert guest.stderr.count('  File "') == 1


@pytest.mark.usefixtures("program")
def test_modules_beside_the_program_are_guests_and_libraries_are_not(python):
    source = (
        "import helper, json, types\n"
        "print([type(f) is types.FunctionType for f in (helper.numbers, json.loads)])"
    )
    assert python("-m", "yieldvm", "-c", source).stdout == "[False, True]\n"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "usage:"),
        (["-c"], 2, "usage:"),
        (["missing.py"], 2, "can't open file"),
        (["-m", "missing"], 1, "No module named missing"),
        (["-c", "def"], 1, "SyntaxError"),
        (["-c", "raise SystemExit(7)"], 7, ""),
    ],
)
def test_exit_statuses(python, arguments, status, message):
    process = python("-m", "yieldvm", *arguments)
    assert process.returncode == status
    assert message in process.stderr


@pytest.mark.usefixtures("program")
def test_sibling_modules_import_under_the_safe_path_flag(python):
    assert python("-P", "-m", "yieldvm", "my program.py").stdout.endswith("\n1\n")
    process = python("-m", "yieldvm", "my program.py", PYTHONSAFEPATH="1")
    assert "No module named 'helper'" in process.stderr


@pytest.mark.skipif(sys.version_info < (3, 15), reason="new in Python 3.15")
def test_all_imports_may_be_lazy(python):
    source = "import netrc\nprint(type(globals()['netrc']), next(n for n in [1]))"
    process = python("-m", "yieldvm", "-c", source, PYTHON_LAZY_IMPORTS="all")
    assert process.stdout == python("-c", source, PYTHON_LAZY_IMPORTS="all").stdout != ""


def test_the_globals_of_a_script(same_script):
    same_script("print(sorted(globals()), type(__loader__), eval.__name__)")


def test_finalisers_run_at_exit(same_script):
    same_script("""
        def body():
            try: yield
            finally: print("finalised")
        g = body()
        next(g)
    """)


def run_with_report(python, tmp_path, source):
    process = python("-m", "yieldvm", "-c", source, YIELDVM_REPORT="report.json")
    assert not process.stderr
    return process.stdout, json.loads((tmp_path / "report.json").read_bytes())


INDIRECT_ROUTES = {
    "partial": "import functools; g = functools.partial(eval, '(n for n in items)')()",
    "map": "(g,) = map(eval, ['(n for n in items)'])",
    "run_path": "import runpy; g = runpy.run_path('other/module.py')['body']()",
    "sys_path": "import sys; sys.path.append('other'); import module; g = module.body()",
    "loader": (
        "import importlib.machinery as m, types; module = types.ModuleType('module')\n"
        "m.SourceFileLoader('module', 'other/module.py').exec_module(module); g = module.body()"
    ),
    "console": (
        "import code; code.InteractiveInterpreter(globals()).runsource('g = (1 for _ in items)')"
    ),
}


@pytest.mark.parametrize("route", INDIRECT_ROUTES)
def test_indirectly_reached_generators_run_on_the_vm(python, tmp_path, route):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "module.py").write_text("def body():\n    yield 1\n")
    source = f"import types\nitems = [1]\n{INDIRECT_ROUTES[route]}\n"
    source += "print(next(g), id(type(g)) == id(types.GeneratorType))"
    output, report = run_with_report(python, tmp_path, source)
    assert (output, report) == ("1 False\n", {"host_generators": [], "limits": []})


def test_the_report_names_a_generator_that_the_host_ran(python, tmp_path):
    source = """import functools, os, sys, types
for tool in range(5): sys.monitoring.use_tool_id(tool, "guest")
def body(): yield
next(functools.partial(types.FunctionType, body.__code__, {})()())
print("YIELDVM_REPORT" in os.environ, flush=True)
os._exit(0)"""
    output, report = run_with_report(python, tmp_path, source)
    assert (output, report["host_generators"]) == ("False\n", ["body (<string>:3)"])


@pytest.mark.parametrize(
    ("statement", "limits"),
    [
        ("type(g).__name__, type(g) is int, isinstance(g, types.GeneratorType)", []),
        ("type(g) is types.GeneratorType", ["exact-types"]),
        ("types.GeneratorType == type(g)", ["exact-types"]),
        ("type(g) in (int, types.GeneratorType)", ["exact-types"]),
        ("issubclass(type(g), types.GeneratorType)", ["exact-types"]),
        ("vars(types.GeneratorType)['gi_frame'].__get__(g)", ["exact-types"]),
        ("sys.getsizeof(g)", ["object-layout"]),
        ("(f := lambda: f())()", ["recursion-depth"]),
        ("sys.settrace(jump); next(g)", ["line-jumps"]),
    ],
)
def test_the_report_names_the_limits_that_were_met(python, tmp_path, statement, limits):
    source = f"""import sys, types
def jump(frame, event, argument):
    if event == "line": frame.f_lineno = 1
    return jump
g = (n for n in [1])
try: {statement}
except Exception: pass"""
    _, report = run_with_report(python, tmp_path, source)
    assert [limit["name"] for limit in report["limits"]] == limits
