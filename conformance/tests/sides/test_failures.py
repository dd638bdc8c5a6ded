"""No crash, hang or refusal is lost, and no resource limit becomes one."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from yieldcheck.model import limits
from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.process import Process
from yieldcheck.sides.registry import open_side
from yieldcheck.sides.timeouts import Timeouts
from yieldcheck.sides.usage import get_usage

SEGFAULT = "os.kill(os.getpid(), 11)"


def make_cases(count, program=""):
    return [Case(program, f"log({number})\n") for number in range(count)]


def make_traces(count):
    return [f"log {number}" for number in range(count)]


def count_processes(monkeypatch):
    commands, start = [], Process.__init__

    def start_and_count(self, command, **options):
        commands.append(command)
        start(self, command, **options)

    monkeypatch.setattr(Process, "__init__", start_and_count)
    return commands


@pytest.mark.parametrize("role", ["oracle", "target"])
@pytest.mark.parametrize(
    ("driver", "expected"),
    [
        (f"log(1)\n{SEGFAULT}", "log 1\ncrash SIGSEGV"),
        ("os._exit(0)", "crash exit status 0"),
        ("os._exit(83)", "crash exit status 83"),
        ("while True:\n    log(1)", "hang"),
        ("while True:\n    os.write(2, bytes(9999))", "crash output limit"),
        ("os.write(1, b'stray')", "output stray"),
    ],
)
def test_a_failure_is_in_its_case_and_the_rest_run(
    host_and_command, monkeypatch, role, driver, expected
):
    side = getattr(host_and_command, role)
    monkeypatch.setattr(side, "case_seconds", 0.3 if expected == "hang" else 10.0)
    first, last = make_cases(2)
    assert side.run([first, Case("import os\n", driver), last]) == ["log 0", expected, "log 1"]


def test_a_case_over_the_memory_limit_crashes(monkeypatch):
    monkeypatch.setitem(Process.__init__.__kwdefaults__, "memory_bytes", 100 << 20)
    hog = Case("import time\n", "held = b'x' * (150 << 20)\ntime.sleep(60)\n")
    with open_side("cpython") as side:
        assert side.run([hog, *make_cases(1)]) == ["crash memory limit", "log 0"]


def test_a_crash_that_comes_late_in_a_process_is_kept(write_python_side):
    prologue = (
        f"calls = []\nbuiltins.age = lambda: calls.append(1) or len(calls) == 7 and {SEGFAULT}"
    )
    cases = make_cases(10, "age()\n")
    with open_side(write_python_side(prologue)) as side:
        expected = make_traces(10)
        assert side.run(cases[6:7]) == ["log 6"]
        assert side.run(cases) == [*expected[:6], "crash SIGSEGV", *expected[7:]]


def test_a_crash_on_exit_is_kept(write_python_side):
    prologue = f"import atexit\nif 'log(1)' in source: atexit.register(lambda: {SEGFAULT})"
    with open_side(write_python_side(prologue)) as side:
        assert side.run(make_cases(3)) == ["log 0", "log 1", "log 2\ncrash SIGSEGV"]


@pytest.mark.parametrize(("failure", "event"), [(SEGFAULT, "crash SIGSEGV"), ("1 / 0", "refused")])
def test_a_failure_before_the_script_starts_is_kept_though_it_never_repeats(
    write_python_side, tmp_path, failure, event
):
    trigger = tmp_path / "trigger"
    prologue = f"if os.path.exists({str(trigger)!r}):\n os.remove({str(trigger)!r})\n {failure}"
    with open_side(write_python_side(prologue)) as side:
        trigger.touch()
        first, *others = side.run(make_cases(4))
    assert first.startswith(event)
    assert others == make_traces(4)[1:]


def test_a_crash_of_the_compiler_is_bisected(write_python_side):
    with open_side(write_python_side(f"if 'log(5)' in source: {SEGFAULT}")) as side:
        expected = make_traces(8)
        assert side.run(make_cases(8)) == [*expected[:5], "crash SIGSEGV", *expected[6:]]


def test_a_crash_is_located_though_it_takes_all_output_with_it(write_shell_side):
    body = 'output=$("$PYTHON" -S "$@") && printf "%s\\n" "$output"'
    cases = make_cases(6)
    cases[4] = Case("import os\n", SEGFAULT)
    with open_side(write_shell_side(body)) as side:
        assert side.run(cases) == [*make_traces(4), "crash SIGSEGV", "log 5"]


@pytest.mark.parametrize("error", ["SyntaxError", "SyntaxError('on line 1')"])
def test_refused_programs_are_found_once_and_the_rest_are_one_batch(
    write_python_side, monkeypatch, error
):
    accepted = Case("import os\n", "log(os.getpid())\n")
    cases = [accepted, *make_cases(3, "def odd():\n    pass\n"), accepted]
    with open_side(write_python_side(f"if 'def odd' in source: raise {error}")) as side:
        first, *refused, last = side.run(cases)
        commands = count_processes(monkeypatch)
        assert side.run(cases)[1:4] == refused == ["refused SyntaxError"] * 3
    assert first == last
    assert len(commands) == 1


@pytest.mark.parametrize("error", ["MemoryError", "RuntimeError('too many constants')"])
def test_a_limit_on_size_splits_the_batch_and_is_remembered(write_python_side, tmp_path, error):
    log = tmp_path / "failures"
    prologue = f"if len(source) > 60000:\n open({str(log)!r}, 'a').write('.')\n raise {error}"
    cases = [Case("", f"log({number})  # {'x' * 2000}\n") for number in range(40)]
    with open_side(write_python_side(prologue)) as side:
        assert side.run(cases) == make_traces(40)
        log.unlink()
        assert side.run(cases[::-1]) == make_traces(40)[::-1]
    assert not log.exists()


def test_a_heap_that_fills_while_cases_run_is_no_divergence(write_python_side):
    prologue = "heap = []\ndef use():\n heap.append(1)\n if len(heap) > 4: raise MemoryError\n"
    with open_side(write_python_side(prologue + "builtins.use = use")) as side:
        assert side.run(make_cases(9, "use()\n")) == make_traces(9)
        greedy = Case("", "for _ in range(9):\n    use()\n")
        assert side.run([*make_cases(1), greedy]) == ["log 0", "uncaught MemoryError()"]


def test_a_feature_script_that_crashes_keeps_its_trace(write_python_side):
    with open_side(
        write_python_side(f"if 'KeyError(), \\'__context__' in source: {SEGFAULT}")
    ) as side:
        assert side.feature_traces["exception-context"] == "crash SIGSEGV"
        assert {"exception-context", "exception-cause"} & side.features == {"exception-cause"}


def test_timeouts_follow_the_side_and_shrink_once_it_keeps_hanging():
    case = Case("")
    assert Timeouts(scale=2, slowdown=3).get_case_timeout(case, 5) == 30
    assert Timeouts(start_seconds=14).get_script_timeout() == 80
    assert Timeouts(hang_count=1).get_case_timeout(case, 5) == 0.5
    assert Timeouts(hang_count=1, slowest_case_seconds=0.2).get_case_timeout(case, 5) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists threads' states")
def test_a_busy_second_thread_counts_as_wanting_the_processor():
    source = (
        "import threading, time\ndef spin():\n    time.sleep(0.05)\n    print(flush=True)\n"
        "    while True: pass\nthreading.Thread(target=spin).start()\ntime.sleep(60)\n"
    )
    with Process([sys.executable, "-c", source]) as process:
        process.read_until(b"\n", 60)
        assert get_usage(process._child.pid).wants_cpu


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("./no-such-python", "cannot run ./no-such-python: No such file"),
        ("", "command is empty"),
        ("'unclosed", "cannot read the command"),
        ("true", "exits without printing what the script prints"),
        ("cat", "does not run a script as Python does"),
        ("yes", "does not run a script as Python does (output limit)"),
        ("tail -f", "does not run a script as Python does (no answer within 0.5 seconds)"),
    ],
)
def test_a_side_that_is_not_python_is_an_error(monkeypatch, command, message):
    monkeypatch.setattr(limits, "START_SECONDS", 0.5)
    with pytest.raises(YieldcheckError, match=re.escape(message)):
        open_side(command)


def test_a_side_that_cannot_run_the_probe_says_why_and_keeps_the_script(write_python_side):
    prologue = "print('harmless', file=sys.stderr)\nif 'lambda' in source: sys.exit('no lambdas')"
    with pytest.raises(YieldcheckError, match=r"(?s)cannot run the probe.*no lambdas") as error:
        Pair("cpython", write_python_side(prologue))
    assert "lambda" in Path(str(error.value).rpartition("saved as ")[2]).read_text()


def test_a_side_without_generators_is_an_error(write_python_side):
    with pytest.raises(YieldcheckError, match=r"(?s)simplest generator.*next\(g\)"):
        Pair("cpython", write_python_side("del builtins.next"))


def test_banners_and_carriage_returns_are_not_output(write_shell_side):
    body = 'echo "Build $$"; echo "log $$" >&2; "$PYTHON" -S "$@" | sed -u "s/$/\\r/"; echo bye'
    with open_side(write_shell_side(body)) as side:
        assert side.run([Case("", "log(1)\nlog(2)"), Case.script("print(3)")]) == [
            "log 1\nlog 2",
            "output 3",
        ]
        assert side.run_source("print(4, end='\\n')") == ("4\r\n", "", "")


def test_a_killed_run_leaves_no_temporary_directory(tmp_path):
    source = "from yieldcheck.sides.pair import Pair\npair = Pair()\nprint(flush=True)\ninput()\n"
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", source], env=environment, **pipes) as run:
        run.stdout.readline()
        assert any(tmp_path.iterdir())
        run.kill()
    deadline = time.monotonic() + 60
    while any(tmp_path.iterdir()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
