"""Short campaigns against real interpreters, which are taken from PATH."""

import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys

import pytest

from yieldcheck.corpus import DATA

NATIVE = "micropython -X emit=native"
MAX_MEDIAN_LINES = 20  # of a few cases; benchmarks/titles.py measures the real figure


def require_command(command):
    # A version manager's shim can be on PATH with no interpreter behind it.
    program = shlex.split(command)[0]
    if shutil.which(program) and subprocess.run([program, "-c", "pass"]).returncode == 0:
        return command
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"{program} is not on PATH")


@pytest.fixture
def yieldcheck(tmp_path):
    """Runs a command with one job, and gives its exit status and its summary."""

    def run_command(command, **options):
        words = [sys.executable, "-m", "yieldcheck", command, "--jobs=1", f"--out={tmp_path}/run"]
        words += [f"--{name}={value}" for name, value in options.items()]
        done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode in (0, 1), done.stdout + done.stderr
        return done.returncode, json.loads((tmp_path / "run/summary.json").read_text())

    return run_command


def run_alone(command, script):
    done = subprocess.run([*shlex.split(command), script], capture_output=True, timeout=60)
    return done.stdout, done.returncode


def count_code_lines(script):
    lines = script.read_text().splitlines()
    return sum(1 for line in lines if line.strip() and not line.startswith("#"))


@pytest.mark.parametrize(
    ("target", "case_count", "min_count"), [("micropython", 24, 2), ("pypy3", 24, 1)]
)
@pytest.mark.slow
def test_a_campaign_finds_differences_with_short_reproducers(
    yieldcheck, tmp_path, target, case_count, min_count
):
    status, summary = yieldcheck("fuzz", target=require_command(target), seed=1, cases=case_count)
    new = [
        finding
        for finding in summary["findings"]
        if finding["status"] == "new" and not finding["feature"]
    ]
    scripts = [tmp_path / "run" / finding["reproducer"] for finding in new]
    assert status == 1
    assert len(scripts) >= min_count
    for script in scripts:
        assert run_alone(target, script) != run_alone(shlex.quote(sys.executable), script), script
    assert statistics.median(map(count_code_lines, scripts)) <= MAX_MEDIAN_LINES


def test_micropython_agrees_with_itself(yieldcheck):
    side = require_command("micropython")
    status, summary = yieldcheck("fuzz", oracle=side, target=side, seed=1, cases=400)
    assert (status, summary["findings"]) == (0, [])
    assert summary["cases"] == 400


@pytest.mark.skipif(sys.version_info[:2] != (3, 14), reason="the baselines' oracle is 3.14")
@pytest.mark.parametrize(
    ("target", "name"),
    [("micropython", "micropython"), (NATIVE, "micropython-native"), ("pypy3", "pypy")],
)
def test_the_shipped_baseline_makes_the_gate_green(yieldcheck, target, name):
    baseline = DATA / "known" / f"{name}.toml"
    status, summary = yieldcheck("gate", target=require_command(target), baseline=baseline)
    assert (status, summary["failures"]) == (0, [])
    assert summary["score"]["failed"] > 100


@pytest.mark.parametrize("command", ["gate", "fuzz"])
def test_the_vm_agrees_with_cpython(yieldcheck, command):
    status, summary = yieldcheck(
        command, **({"seed": 1, "cases": 6400} if command == "fuzz" else {})
    )
    assert (status, summary["target"]["name"], summary["cases"] > 6000) == (0, "vm", True)


def test_a_change_between_versions_is_labelled_and_known(yieldcheck):
    status, summary = yieldcheck("fuzz", target=require_command("python3.13"), seed=1, cases=400)
    assert status == 0
    changes = [each for each in summary["findings"] if each["version_change"]]
    assert any("Changed in Python 3.14" in each["version_change"] for each in changes)


@pytest.mark.slow
def test_a_compiler_is_fuzzed_to_a_reproducer(yieldcheck):
    status, summary = yieldcheck("fuzz", target="cython", seed=1, cases=25, time=1)
    assert status == 1
    assert {each["kind"] for each in summary["findings"] if each["status"] == "new"} - {"missing"}
