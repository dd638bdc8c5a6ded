"""The pytest plugin, in sessions of its own."""

import re
import shutil
import tomllib
from pathlib import Path

import pytest

CASE = "delegation/finished-delegate"
FEW = f"{CASE} or throw/finished-generator or generator/delegate_ending-next-plain-generator-idle"
BASELINE = Path(__file__).parent / "format-1" / "baseline.toml"


@pytest.fixture
def run(processes):
    """Returns the exit status, the totals of the last line, and all the output."""
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    (module,) = project["entry-points"]["pytest11"].values()
    # Under tox, all sessions would otherwise share one cache of failures.
    Path("pytest.ini").write_text("[pytest]\ncache_dir = .pytest_cache\n")

    def run_session(*words):
        environment = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
        process = processes.start("-m", "pytest", "-p", module, "-q", *words, env=environment)
        output = process.communicate()[0]
        totals = re.findall(r"(\d+) (passed|failed|xfailed|skipped|error)", output.splitlines()[-1])
        return process.returncode, {word: int(number) for number, word in totals}, output

    return run_session


def test_it_does_nothing_unless_asked(run):
    Path("pyproject.toml").write_text("[tool.yieldcheck]\nnonsense = 1\n")
    Path("test_mine.py").write_text(
        "import sys\n"
        "def test_imports():\n"
        "    ours = {name for name in sys.modules if name.startswith('yield')}\n"
        "    assert ours == {'yieldcheck', 'yieldcheck.pytest_plugin'}\n"
    )
    assert run()[:2] == (0, {"passed": 1})


def test_failures_show_a_diff_and_lf_reruns_them(run, planted):
    status, totals, output = run("--yieldcheck-target", planted("zero-result"), "-k", FEW)
    assert (status, totals) == (1, {"failed": 2, "passed": 1})
    assert "\n-output 2\n" in output
    assert "\n-log 'got' 9\n+log 'got' 0\n" in output
    assert run("--yieldcheck-target", planted("none"), "--lf")[:2] == (0, {"passed": 2})


@pytest.mark.slow
def test_the_verdict_is_the_gates_under_xdist_with_settings(run, cli, planted):
    shutil.copy(BASELINE, "known.toml")
    options = ["--yieldcheck-baseline=known.toml", "-k", f"{FEW} or baseline:"]
    status, _, output = run("--yieldcheck-target", planted("no-result"), *options)
    assert (status, "records no digests" in output) == (1, True)

    settings = f'[tool.yieldcheck]\ntarget = "{planted("no-result")}"\nbaseline = "known.toml"\n'
    Path("pyproject.toml").write_text(settings)
    assert cli("gate", "--update-baseline", k=FEW).status == 0
    status, totals, output = run("--yieldcheck", "-pxdist", "-n2", "-rx", *options[1:])
    assert (status, totals["passed"], totals.keys()) == (0, 2, {"passed", "xfailed"})
    assert "known: It drops the result." in output

    status, totals, output = run("--yieldcheck-target", planted("zero-result,no-hooks"), *options)
    assert (status, "xfailed" in totals) == (1, False)
    assert "records another trace" in output
    assert "lacks asyncgen-hooks" in output
    assert "no longer diverge" in run("--yieldcheck-target", planted("none"), *options)[2]


def test_a_late_crash_fails(run, planted):
    status, totals, output = run(
        "--yieldcheck-target", planted("late-crash:100"), "-k", "/generator/history"
    )
    assert (status, "crash SIGABRT" in output, "skipped" in totals) == (1, True, False)


def test_a_session_of_unsupported_cases_is_not_green(run, planted):
    Path("mine").mkdir()
    Path("mine/hooks.py").write_text("# Needs: asyncgen-hooks\nprint(1)\n")
    options = ["--yieldcheck-target", planted("no-hooks"), "--yieldcheck-corpus=mine"]
    assert run(*options, "-k", "mine/hooks")[:2] == (1, {"failed": 1})
    previous = ["--yieldcheck-previous", planted("no-hooks")]
    status, totals, output = run(*options, *previous, "-k", "mine/hooks")
    assert (status, totals) == (5, {"skipped": 1})
    assert "nothing was compared" in output


def test_a_side_that_cannot_run_is_an_error(run):
    status, totals, output = run("--yieldcheck-target=./missing")
    assert (status, totals) == (2, {"error": 1})
    assert "cannot run ./missing" in output
    assert "Traceback" not in output
