"""Each test is a snippet, which must behave on the VM as it does on the running CPython."""

import contextlib
import difflib
import gc
import io
import json
import os
import subprocess
import sys
import textwrap
import types
from pathlib import Path

import pytest

import yieldvm

MAX_DIFFERENCE_LINES = 20
TOOL_ID = 5
PRELUDE = """
import gc, sys, types, warnings, weakref

class Token:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print("freed", self.name)
    def __repr__(self):
        return self.name

def attempt(call, *args):
    try:
        print("gives", call(*args))
    except BaseException as error:
        lines, entry = [], error.__traceback__
        while entry:
            lines.append((entry.tb_frame.f_code.co_name, entry.tb_lineno))
            entry = entry.tb_next
        print("raises", repr(error), repr(error.__context__), repr(error.__cause__), lines)
"""


def capture_output(execute, code):
    def report(unraisable):
        print("unraisable", repr(unraisable.exc_value), type(unraisable.object).__name__)

    output = io.StringIO()
    namespace = {"__name__": "snippet"}
    with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(output):
        patch.setattr(sys, "unraisablehook", report)
        gc.freeze()  # the snippet's collections then walk its own objects alone
        gc.disable()
        try:
            execute(code, namespace)
            text = output.getvalue()
        finally:
            namespace.clear()
            gc.collect()
            gc.enable()
            gc.unfreeze()
    return text


def format_difference(expected, actual):
    lines = difflib.unified_diff(expected.splitlines(), actual.splitlines(), "CPython", "VM", n=1)
    return "\n".join(list(lines)[3:MAX_DIFFERENCE_LINES])


@contextlib.contextmanager
def record_host_starts(code):
    """Collect the name of each code object within `code` that the host itself starts to run."""

    def monitor(code):
        sys.monitoring.set_local_events(TOOL_ID, code, sys.monitoring.events.PY_START)
        for constant in code.co_consts:
            if isinstance(constant, types.CodeType):
                monitor(constant)

    names = []
    sys.monitoring.use_tool_id(TOOL_ID, "tests")
    try:
        sys.monitoring.register_callback(
            TOOL_ID, sys.monitoring.events.PY_START, lambda code, _: names.append(code.co_name)
        )
        monitor(code)
        yield names
    finally:
        sys.monitoring.free_tool_id(TOOL_ID)


@pytest.fixture
def same():
    def compare(snippet, execute=yieldvm.execute):
        source = PRELUDE + textwrap.dedent(snippet)
        expected = capture_output(exec, compile(source, "<snippet>", "exec"))
        assert expected, "the snippet prints nothing, so it compares nothing"
        code = compile(source, "<snippet>", "exec")
        with record_host_starts(code) as host_starts:
            actual = capture_output(execute, code)
        assert not host_starts, "the host ran part of the snippet"
        assert actual == expected, format_difference(expected, actual)

    return compare


@pytest.fixture
def same_script(python, tmp_path):
    """Like `same`, for a snippet that changes its process for good, or needs the command."""

    def compare(snippet):
        (tmp_path / "script.py").write_text(PRELUDE + textwrap.dedent(snippet), encoding="utf-8")
        expected = python("script.py")
        assert expected.stdout and not expected.returncode, expected.stderr
        actual = python("-m", "yieldvm", "script.py", YIELDVM_REPORT="report.json")
        outputs = [process.stdout + process.stderr for process in (expected, actual)]
        assert outputs[0] == outputs[1], format_difference(*outputs)
        report = json.loads((tmp_path / "report.json").read_bytes())
        assert report["host_generators"] == []

    return compare


@pytest.fixture
def python(tmp_path):
    """Runs the interpreter in a temporary directory, with the build of the VM under test."""

    def run(*arguments, **variables):
        search_path = str(Path(yieldvm.__file__).parent.parent)
        environment = os.environ | {"PYTHONPATH": search_path} | variables
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
        )

    return run


@pytest.fixture
def run_isolated(python):
    """Runs a snippet that could crash the VM in a process of its own, and returns its output."""

    def run(snippet):
        process = python("-m", "yieldvm", "-c", PRELUDE + textwrap.dedent(snippet))
        assert process.returncode == 0, process.stderr[-2000:]
        return process.stdout

    return run
