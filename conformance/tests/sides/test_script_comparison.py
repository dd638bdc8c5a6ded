"""The verdict on a user's own script."""

import shlex
import sys

import pytest

from yieldcheck.compare.masking import mask_result
from yieldcheck.compare.scripts import Uncomparable, compare_script
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.script_result import ScriptResult

ON_TARGET = "import os, sys\non_target = 'ON_TARGET' in os.environ\n"
IGNORES_EXIT = "def body():\n    try:\n        yield\n    finally:\n        yield\n"
LOGS_BETWEEN_TRACEBACKS = """\
import traceback
try:
    raise KeyError
except KeyError:
    traceback.print_exc()
    print(on_target, file=sys.stderr)
    raise OSError
"""
UNITTEST = """\
import unittest
class Test(unittest.TestCase):
    def test(self):
        self.assertEqual(next(x for x in [1]), 1)
unittest.main()
"""


@pytest.fixture(scope="module")
def pair():
    with Pair("cpython", shlex.join(["env", "ON_TARGET=1", sys.executable, "-S"])) as opened:
        yield opened


@pytest.fixture(scope="module")
def default_pair():
    with Pair() as opened:
        yield opened


def compare_source(pair, source):
    return compare_script(pair, lambda side: side.run_source(source))


@pytest.mark.parametrize(
    "source",
    [
        "import sys, warnings\nprint(1)\nwarnings.warn('careful')\nsys.exit(3)\n",
        "import sys\nsys.exit(130)\n",
        "import sys\nsys.exit('Error: no rows')\n",
        "import sys\nsys.exit('usage: script FILE')\n",
        "import sys\nprint(object())\nprint(object(), file=sys.stderr)\n",
        "import logging\nlogging.basicConfig(format='%(asctime)s')\nlogging.error('')\n",
        IGNORES_EXIT + "next(body())\n",
        UNITTEST,
    ],
)
def test_an_ordinary_script_passes_on_the_vm(default_pair, source):
    comparison = compare_source(default_pair, source)
    assert comparison.oracle_text == comparison.target_text
    assert "crash" not in comparison.oracle_text


def test_a_script_imports_its_sibling_and_runs_once_on_each_side(
    default_pair, tmp_path, monkeypatch
):
    directory = tmp_path / "a földer"
    directory.mkdir()
    (directory / "sibling.py").write_text("VALUE = 5\n")
    (tmp_path / "yieldvm.py").write_text("raise SystemExit('not the VM')\n")
    script = directory / "it's $(x).py"
    script.write_text(
        "import sibling\nwith open('log', 'a') as log:\n    log.write(str(sibling.VALUE))"
    )
    monkeypatch.chdir(tmp_path)
    assert compare_script(default_pair, lambda side: side.run_file(script))[:2] == ("", "")
    assert (tmp_path / "log").read_text() == "55"


@pytest.mark.parametrize(
    ("source", "on_oracle", "on_target"),
    [
        ("raise KeyError if on_target else TypeError", "<traceback: TypeError>", "KeyError"),
        ("print(object(), on_target, file=sys.stderr)", "False", "True"),
        ("print(f'{int(on_target)} in 0.25s', file=sys.stderr)", "0 in", "1 in"),
        (IGNORES_EXIT + "on_target and next(body())", "", "<ignored: RuntimeError>"),
        ("import warnings\nwarnings.warn('', Warning if on_target else None)", "User", ": Warning"),
        ("print(f'record at {on_target:#06x}')", "0x0000", "0x0001"),
        (LOGS_BETWEEN_TRACEBACKS, "False", "True"),
        ("sys.exit(83 * on_target)", "", "[exit status 83]"),
        ("on_target and os.abort()", "", "[crash SIGABRT]"),
    ],
)
def test_a_difference_is_seen_beside_the_masks(pair, source, on_oracle, on_target):
    comparison = compare_source(pair, ON_TARGET + source)
    assert on_oracle in comparison.oracle_text
    assert on_target in comparison.target_text
    assert on_target not in comparison.oracle_text
    assert not comparison.is_flaky


def test_a_target_that_differs_from_itself_is_flaky(pair):
    assert compare_source(pair, ON_TARGET + "print(on_target and os.urandom(8))").is_flaky


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import os\nprint(os.urandom(8))\n", "not deterministic"),
        ("def broken(:\n", "fails on both sides: SyntaxError"),
        ("print(1)\ninput()\n", "fails on both sides: EOFError"),
        ("import os\nos.kill(os.getpid(), 9)\n", "fails on both sides: crash SIGKILL"),
        ("while True:\n    print('x' * 9999)\n", "prints more than 4 MiB"),
    ],
)
def test_a_script_that_proves_nothing_has_no_verdict(pair, source, reason):
    with pytest.raises(Uncomparable, match=reason):
        compare_source(pair, source)


def test_the_target_s_timeout_follows_the_oracle_s_time(pair, monkeypatch):
    monkeypatch.setattr(pair.target, "script_seconds", 0.1)
    monkeypatch.setattr(pair.target.timeouts, "start_seconds", 0)
    source = ON_TARGET + "import time\ntime.sleep(0.5 if on_target else 0.1)\n"
    assert pair.target.run_source(source).ending == "hang"
    assert compare_source(pair, source)[:2] == ("", "")


def test_sides_do_not_inherit_pythonoptimize(pair, monkeypatch):
    monkeypatch.setenv("PYTHONOPTIMIZE", "1")
    comparison = compare_source(pair, ON_TARGET + "assert not on_target\n")
    assert "AssertionError" in comparison.target_text


@pytest.mark.parametrize(
    "errors",
    [
        'Traceback (most recent call last):\n  File "a.py", line 1\n    x\n    ^\nKeyError: 1',
        'Traceback (most recent call last):\n  File "a.py", line 1\nOSError: 2\n\nDuring handling '
        "of the above exception, another exception occurred:\n\n"
        "Traceback (most recent call last):\n"
        '  File "a.py", line 3\nmodule.KeyError',
        "KeyError: 1 on line 3",
    ],
)
def test_tracebacks_compare_by_type(errors):
    text = mask_result(ScriptResult("1", "exit status 1", "note\n" + errors))
    assert text == "1\n[stderr] note\n[stderr] <traceback: KeyError>\n[exit status 1]\n"


def test_a_script_whose_generators_ran_on_the_host_has_no_verdict(default_pair):
    source = "import ctypes\nctypes.pythonapi.PyRun_SimpleString(b'print(*(x for x in [1]))')\n"
    with pytest.raises(Uncomparable, match="ran on CPython and not on the VM"):
        compare_source(default_pair, source)
