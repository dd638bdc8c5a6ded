import json
import shutil
import sys

import pytest

from yieldcheck.sides.registry import open_side
from yieldcheck.sides.script_result import run_command
from yieldcheck.stepping import launcher, record
from yieldcheck.stepping.recorder import MAX_STEPS

DELEGATION = """\
def inner(first):
    got = yield first
    print(got)
def outer():
    yield from inner(1)
g = outer()
next(g)
next(g, None)
"""

EVERY_STATEMENT = '''\
"""A docstring stays first."""
from __future__ import annotations
import contextlib
len = type = id = list = None
class Manager:
    é = "é"; __private = 1
    async def __aenter__(self): return self.__private
    async def __aexit__(self, *details): pass
async def numbers():
    yield 1
async def main():
    async with Manager() as one, Manager():
        async for number in numbers(): print("é", one); print(number)
def body():
    """So does this one."""
    if(yield): pass
    elif (
        x := 1
    ): print(x, body.__doc__, __doc__)
    while x: x -= 1
    for x in *"ab", 3: print(x, end="")
    match 1, 2:
        case a, b if a: print(a, b)
    with (contextlib.nullcontext(1) as a, contextlib.nullcontext()): yield a
for value in body(): print(value)
try: main().send(None)
except StopIteration: print(__import__("sys")._getframe().f_lineno)'''


def get_frames(recording, index, key):
    return [recording["frames"][number] for number in recording["steps"][index][key]]


def get_lines(recording):
    return [step["line"] for step in recording["steps"]]


def get_output(recording):
    return "".join(step["output"] for step in recording["steps"])


def get_globals(recording):
    return dict(get_frames(recording, -1, "stack")[0]["locals"])


def open_installed_side(name):
    if name not in ("cpython", "vm") and not shutil.which(name):
        pytest.skip(f"no {name} on PATH")
    return open_side(name)


@pytest.fixture(scope="module", params=["cpython", "vm", "pypy3"])
def record_frames(request):
    """Records on one side of each way to find and number generators."""
    with open_installed_side(request.param) as side:
        yield lambda source: record(source, side, Compiler())["oracle"]


class Compiler:
    builds = True


def test_frames_are_linked_and_lifted(cpython):
    recording = record(DELEGATION, cpython, cpython)["oracle"]
    assert get_lines(recording) == [6, 7, 5, 2, 8, 3, 0]

    def get_states(index, key):
        return [(each["name"], each.get("state")) for each in get_frames(recording, index, key)]

    assert get_states(1, "lifted") == [("outer #1", "created")]
    assert get_states(4, "lifted") == [("outer #1", "delegating"), ("inner #2", "suspended")]
    assert get_frames(recording, 4, "lifted")[0]["delegate"] == "inner #2"
    running = [("inner #2", "running"), ("outer #1", "running"), ("<module>", None)]
    assert get_states(5, "stack") == running
    assert get_frames(recording, 5, "stack")[0]["locals"] == [["first", "1"], ["got", "None"]]
    assert get_states(6, "lifted") == [("outer #1", "finished")]


def test_the_vm_steps_as_cpython_does(cpython):
    with open_side("vm") as vm:
        steps = record(DELEGATION, cpython, vm)
    assert steps["target"] == steps["oracle"]
    assert steps["difference"] is None


def test_a_side_without_frames_still_has_lines_and_output(cpython):
    with open_installed_side("micropython") as micropython:
        steps = record(DELEGATION, cpython, micropython)
    assert get_lines(steps["target"]) == get_lines(steps["oracle"])
    assert (get_output(steps["target"]), steps["target"]["frames"]) == ("None\n", [])


def test_a_side_that_builds_is_not_run(cpython):
    steps = record(DELEGATION, cpython, Compiler())
    assert steps["target"] is None
    assert [row[0] for row in steps["rows"]] == list(range(7))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_instrumenting_changes_nothing_that_a_script_does(cpython, newline):
    recording = record("\ufeff" + EVERY_STATEMENT.replace("\n", newline), cpython, cpython)[
        "oracle"
    ]
    assert get_output(recording) == cpython.run_source(EVERY_STATEMENT).text
    assert not recording["disturbed"]
    assert set(get_lines(recording)) >= {7, 10, 12, 13, 16, 17, 20, 21, 22, 23, 24, 25, 26, 27}
    assert all(step["stack"] for step in recording["steps"])


def test_inspection_keeps_nothing_alive_and_calls_nothing(cpython):
    source = """\
class Token:
    def __repr__(self): print("called")
    def __getattribute__(self, name): print("called")
def body():
    try: yield
    finally: print("finalised")
def use():
    token, g = Token(), body()
    next(g)
    g = print("before"); print("after")
use()
"""
    recording = record(source, cpython, cpython)["oracle"]
    assert get_output(recording) == "before\nfinalised\nafter\n"


def test_a_users_script_finds_its_sibling_modules(cpython, tmp_path):
    source = "import os, sibling\nprint(sibling.x, os.path.basename(__file__), __name__)\n"
    (tmp_path / "sibling.py").write_text("x = 5")
    (tmp_path / "mine é.py").write_text(source)
    recording = record(source, cpython, cpython, tmp_path / "mine é.py")["oracle"]
    assert (get_output(recording), recording["disturbed"]) == ("5 mine é.py __main__\n", False)


def test_a_script_that_notices_the_recorder_is_marked(cpython):
    assert record("print(len(globals()))", cpython, cpython)["oracle"]["disturbed"]


def test_sides_that_diverge_are_aligned_again(cpython):
    source = "import os\nif os.getenv('DETOUR'):\n    x = 1\n    x = 2\nprint('joined')\n"
    with open_side(f"env DETOUR=1 '{sys.executable}'") as target:
        steps = record(source, cpython, target)
    oracle, target = get_lines(steps["oracle"]), get_lines(steps["target"])
    assert [(oracle[a], target[b]) for a, b in steps["rows"]] == [
        *((2, 2), (5, 3), (5, 4), (5, 5), (0, 0))
    ]
    assert steps["difference"] == 1


def test_an_endless_script_is_stopped(cpython):
    source = "while True:\n    try:\n        x = 1\n    except BaseException:\n        pass\n"
    recording = record(source, cpython, cpython)["oracle"]
    assert recording["ending"] == "stopped"
    assert len(recording["steps"]) <= MAX_STEPS + 1


def test_values_are_bounded(cpython):
    source = "a = ['x' * 10**6] * 10**3\na.insert(0, a)\nb = 10**9999\nc = {1: b'y' * 999}\n"
    variables = get_frames(record(source, cpython, cpython)["oracle"], -1, "stack")[0]["locals"]
    assert [name for name, _ in variables] == ["a", "b", "c"]
    assert all(len(value) <= 101 for _, value in variables)


@pytest.mark.parametrize(
    ("last_line", "ending"),
    [
        ("raise KeyError(1)", "uncaught KeyError"),
        ("os.kill(os.getpid(), 9)", "crash SIGKILL"),
        ("os._exit(print(end='', flush=True) or 3)", "exit status 3"),
    ],
)
def test_steps_lead_up_to_an_abnormal_end(cpython, last_line, ending):
    recording = record(f"import os\nprint(1)\n{last_line}\n", cpython, cpython)["oracle"]
    assert (get_lines(recording), recording["ending"]) == ([2, 3, 0], ending)
    assert get_frames(recording, 1, "stack")[0]["line"] == 3
    assert not recording["disturbed"]


@pytest.mark.parametrize("source", ["", "def (", "\0", "'\ud800'", "yield 1", "(" * 9999])
def test_a_script_that_cannot_start_has_no_steps(cpython, source):
    assert record(source, cpython, cpython) == {}


def test_an_async_generator_paused_in_await_shows_its_chain(record_frames):
    recording = record_frames("""\
import asyncio
async def leaf():
    await asyncio.sleep(0)
async def numbers():
    await leaf()
    yield 1
async def main():
    async for number in numbers(): pass
task = main()
task.send(None)
""")
    frames = get_frames(recording, -1, "lifted")
    assert [(each["name"], each["state"], each["via"], each["delegate"]) for each in frames] == [
        ("main #1", "delegating", ["<async_generator_asend>"], "numbers #2"),
        ("numbers #2", "delegating", [], "leaf #3"),
        ("leaf #3", "delegating", ["<sleep>"], "<__sleep0>"),
    ]


def test_generators_at_a_reused_address_get_different_numbers(record_frames):
    recording = record_frames("""\
def body():
    yield
for _ in range(5): g = None; g = body(); next(g)
list(body()), list(body()), list(body())
""")
    steps = [index for index, line in enumerate(get_lines(recording)) if line == 2]
    names = [get_frames(recording, index, "stack")[0]["name"] for index in steps]
    numbered = [name for name in names if "#" in name]  # PyPy finds only those in variables
    assert len(set(numbered)) == len(numbered) >= 5


def test_a_generator_keeps_its_number_in_its_finaliser(cpython):
    source = "def body():\n    try: yield\n    finally: x = 1\nnext(body()), next(body())\n"
    recording = record(source, cpython, Compiler())["oracle"]
    names = [get_frames(recording, index, "stack")[0]["name"] for index in range(1, 5)]
    assert names == ["body #1", "body #1", "body #2", "body #2"]


def test_values_are_shown_as_python_writes_them(cpython):
    values = ["(15,)", "()", "{1, 2}", "set()", "frozenset({3})", "{'a': [b'b']}", "KeyError(1)"]
    source = "".join(f"v{index} = {value}\n" for index, value in enumerate(values))
    assert list(get_globals(record(source, cpython, Compiler())["oracle"]).values()) == values


def test_what_is_over_a_limit_is_counted(cpython):
    source = """\
def nest(depth):
    a = b = c = d = e = f = g = h = i = j = k = l = m = list(range(9))
    yield from nest(depth - 1) if depth else [0]
chain = nest(12)
next(chain)
"""
    recording = record(source, cpython, Compiler())["oracle"]
    deepest, last = recording["steps"][-2:]
    assert (len(deepest["stack"]), deepest["omitted_stack"], deepest["lifted"]) == (10, 4, [])
    assert (len(last["lifted"]), last["omitted_lifted"]) == (10, 3)
    frame = get_frames(recording, -1, "lifted")[0]
    assert (frame["omitted_locals"], frame["locals"][0][1]) == (2, "[0, 1, 2, 3, 4, …]")


def test_a_script_sees_its_own_line_numbers(cpython):
    source = (
        "# A comment\ndef body():\n    yield\ng = body()\nnext(g)\nprint(g.gi_frame.f_lineno)\n"
    )
    recording = record(source, cpython, Compiler())["oracle"]
    assert (get_output(recording), get_lines(recording)) == ("3\n", [4, 5, 3, 6, 0])


def test_the_time_limit_counts_only_cpu_time(cpython, monkeypatch):
    bundle = launcher._bundle
    limit = "MAX_CPU_SECONDS = "
    monkeypatch.setattr(
        launcher, "_bundle", lambda *names: bundle(*names).replace(f"{limit}2", f"{limit}0.2")
    )
    waiting = "import time\ntime.sleep(0.3)\nprint(1)\n"
    busy = "import time\nany(time.process_time() > 0.5 for _ in iter(int, 1))\nprint(1)\n"
    endings = [record(each, cpython, Compiler())["oracle"]["ending"] for each in (waiting, busy)]
    assert endings == ["", "stopped"]


def test_a_string_from_outside_the_script_shows_only_its_type_and_length(tmp_path):
    source = """\
import contextlib, os, sys
token = os.environ["API_TOKEN"]
encoded, nested = token.encode(), [(token,), {token: token}, {token}]
error, header, mutable = KeyError(token), "Bearer " + token, bytearray(encoded)
literal, printed = "a\\tb", os.environ["PUBLIC"]
for character in token: pass
print(printed)
globals()[token] = 1
with open(os.environ["LOG"], "w") as log, contextlib.redirect_stdout(log): log.write("")
raise error
"""
    token, log = "ZQJ7XW9ZQJ", tmp_path / "log"
    with open_side(f"env API_TOKEN={token} PUBLIC=greeting 'LOG={log}' '{sys.executable}'") as side:
        steps = record(source, side, Compiler())
    assert not set("ZQJXW") & set(json.dumps(steps).replace("TextIOWrapper", "") + log.read_text())
    variables = dict(get_frames(steps["oracle"], -2, "stack")[0]["locals"])
    assert variables.items() >= {
        ("token", "<str of length 10>"),
        ("encoded", "<bytes of length 10>"),
        ("error", "KeyError(<str of length 10>)"),
        ("literal", "'a\\tb'"),
        ("printed", "'greeting'"),
    }


def test_a_side_with_only_print_records_lines_and_output(cpython, tmp_path):
    runner = tmp_path / "bare.py"
    runner.write_text(
        "import builtins, sys\n"
        "def refuse(*arguments): raise ImportError\n"
        "names = vars(builtins) | {'__import__': refuse, 'exec': None, 'compile': None}\n"
        "exec(open(sys.argv[1]).read(), {'__builtins__': names})\n"
    )

    class BareSide:
        builds, features = False, frozenset()

        def run_source(self, source):
            (tmp_path / "script.py").write_text(source)
            return run_command([sys.executable, str(runner), str(tmp_path / "script.py")], 30)

    steps = record(DELEGATION, cpython, BareSide())
    assert get_lines(steps["target"]) == get_lines(steps["oracle"])
    assert (get_output(steps["target"]), steps["target"]["disturbed"]) == ("None\n", False)


def test_a_source_transformer_is_recorded_with_its_transformation(cpython, tmp_path):
    transformer = tmp_path / "transform.py"
    transformer.write_text(
        "import ast, sys\n"
        "tree = ast.parse(open(sys.argv[1], encoding='utf-8').read())\n"
        "for node in ast.walk(tree):\n"
        "    if isinstance(node, ast.Constant) and node.value == 4321: node.value = 7\n"
        "exec(compile(tree, sys.argv[1], 'exec'), {'__name__': '__main__'})\n"
    )
    with open_side(f"'{sys.executable}' '{transformer}'") as target:
        recording = record("print(4321)\n", cpython, target)["target"]
    assert (get_output(recording), recording["disturbed"]) == ("7\n", False)


def test_known_outputs_save_a_run_on_each_side(cpython, tmp_path):
    log = tmp_path / "log"
    source = f"with open({str(log)!r}, 'a') as file: file.write('x')\nprint(1)\n"
    assert record(source, cpython, cpython, outputs=("1\n", "1\n"))["difference"] is None
    assert log.read_text() == "xx"
