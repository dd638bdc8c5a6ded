"""export, generate, bisect and targets."""

import json
import subprocess
import sys

import pytest

from yieldcheck import corpus
from yieldcheck.cli.main import main

DELEGATES = "def body():\n    yield from [1]\nprint(next(body()))\n"
DROPS_DELEGATION = "source = source.replace('yield from', 'yield')"


@pytest.fixture(autouse=True)
def enter_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_script(path):
    return subprocess.check_output([sys.executable, "-I", "-S", path], text=True)


def test_export_writes_scripts_with_their_expected_output(tmp_path, monkeypatch):
    load = corpus.load

    def load_few(*arguments):
        entries = load(*arguments)
        tables = [each for each in entries if "/generator/delegating-" in each.name][:30]
        return [*entries[:2], *tables, entries[2]._replace(needs=frozenset({"same-cpython"}))]

    monkeypatch.setattr(corpus, "load", load_few)
    assert main(["export", "--out", "out"]) == 0
    manifest = json.loads((tmp_path / "out/manifest.json").read_text())
    case_count = sum(len(test["cases"]) for test in manifest["tests"])
    assert 24 < case_count == 33 - len(manifest["omitted"])
    assert len(manifest["tests"]) < 16
    assert manifest["omitted"][0]["reason"] == "it needs same-cpython"
    for test in manifest["tests"]:
        expected = (tmp_path / "out" / f"{test['file']}.exp").read_text()
        assert run_script(tmp_path / "out" / test["file"]) == expected != ""
        assert test["topic"] and test["rule"]
    assert "gi-frame" in manifest["tests"][-1]["needs"]
    assert main(["export", "--out", "out"]) == 2


def test_generate_writes_scripts_that_print_their_traces(tmp_path):
    assert main(["generate", "--seed", "1", "--cases", "3", "--out", "out"]) == 0
    scripts = sorted((tmp_path / "out").iterdir())
    assert len(scripts) == 3
    assert all(run_script(script) for script in scripts)


@pytest.mark.parametrize(
    ("source", "status", "message"),
    [
        (DELEGATES, 1, "Changes from behaviour 1 to 2"),
        ("print(1)\n", 0, "behave alike"),
        ("import os\nprint(os.urandom(8))\n", 2, "not deterministic"),
        ("(", 2, "on every build"),
    ],
)
def test_bisect(tmp_path, capsys, write_python_side, source, status, message):
    (tmp_path / "script.py").write_text(source)
    targets = ["--target=cpython", f"--target={write_python_side(DROPS_DELEGATION)}"]
    assert main(["bisect", "script.py", *targets]) == status
    assert message in "".join(capsys.readouterr())


def test_targets_shows_missing_features_crashes_and_sides_that_cannot_run(
    capsys, write_python_side
):
    side = write_python_side("del builtins.anext\nif 'import pickle' in source: os.abort()")
    assert main(["targets", f"--target={side}", "--target=false"]) == 2
    output = " ".join(capsys.readouterr().out.split())
    assert "anext" in output.partition("unsupported:")[2]
    assert "fails on: module-pickle (crash SIGABRT)" in output
    assert "false: not available" in output
