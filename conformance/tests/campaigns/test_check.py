"""`check` and `bisect` on awkward scripts."""

import os
import sys
from pathlib import Path

import pytest

from yieldcheck.model import limits

DELEGATES = """\
def inner():
    return 2
    yield
def outer():
    yield (yield from inner())
print(next(outer()))
"""
PLANTED = "import os, sys\nplanted = sys.implementation.name == 'planted'\n"
COIN = "import os\nprint(os.urandom(8))\n"


def write_script(source, name="script.py"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return path


def test_a_script_that_proves_nothing_is_neither_a_pass_nor_a_divergence(cli):
    messages = {
        "while True:\n    print('x' * 9999)\n": "prints more than 4 MiB",
        "def broken(:\n": "fails on both sides: SyntaxError",
        "print(1)\ninput()\n": "fails on both sides: EOFError",
        "import os\nos.kill(os.getpid(), 9)\n": "fails on both sides: crash SIGKILL",
        COIN: "not deterministic",
    }
    paths = [write_script(source, f"{index}.py") for index, source in enumerate(messages)]
    outcome = cli("check", *paths, target="cpython")
    assert (outcome.status, outcome.list_findings()) == (2, [])
    assert [message for message in messages.values() if message not in outcome.output] == []
    assert cli("check", write_script("\n")).status == 2


def test_awkward_scripts_that_agree_pass_on_the_vm(cli):
    write_script("VALUE = 1\n", "a földer/neighbour.py")
    paths = [
        write_script("import sys, warnings\nwarnings.warn('x')\nsys.exit(3)\n", "warns.py"),
        write_script("import sys\nsys.exit(130)\n", "exits.py"),
        write_script("import sys\nsys.stdout.buffer.write(bytes(range(256)))\n", "binary.py"),
        write_script("import neighbour\nprint(neighbour.VALUE)\n", "a földer/it's $(x).py"),
        write_script(b"# coding: latin-1\r\nprint('\xe9')\r\n", "-latin.py"),
        write_script(b"\xef\xbb\xbfprint({'a', 'b', 'c'})", "bom"),
    ]
    outcome = cli("check", *(path.absolute() for path in paths))
    assert (outcome.status, outcome.summary["cases"]) == (0, len(paths))


def test_a_script_runs_once_on_each_side_unless_steps_are_asked_for(cli, monkeypatch):
    monkeypatch.setenv("API_TOKEN", "s3cr3t-t0ken")
    source = "import os\ndef body(token):\n    yield 1\nlist(body(os.environ['API_TOKEN']))\n"
    path = write_script(source + "with open('log', 'a') as file:\n    file.write('x')\n")
    assert (cli("check", path).status, Path("log").read_text()) == (0, "xx")
    outcome = cli("check", path, "--steps")
    assert '"rows"' in (outcome.directory / "results.json").read_text()
    files = [file for file in outcome.directory.rglob("*") if file.is_file()]
    assert [file for file in files if b"s3cr3t" in file.read_bytes()] == []


def test_each_way_to_differ_has_its_kind(cli, planted):
    on_target = {
        "bytes": ("sys.stdout.buffer.write(b'\\xff\\0')", "semantics"),
        "status": ("sys.exit(3)", "semantics"),
        "stderr": ("print('logged', file=sys.stderr)", "semantics"),
        "crash": ("os.kill(os.getpid(), 9)", "crash"),
        "flaky": ("print(os.urandom(8))", "flaky"),
    }
    paths = [
        write_script(f"{PLANTED}if planted: {code}\n", name)
        for name, (code, _) in on_target.items()
    ]
    outcome = cli("check", *paths, oracle=f"{sys.executable} -S", target=planted("none"))
    assert outcome.status == 1
    kinds = {finding["case"]: finding["kind"] for finding in outcome.list_findings()}
    assert kinds == {name: kind for name, (_, kind) in on_target.items()}


def test_a_finding_names_the_limit_of_the_vm_that_it_met(cli):
    source = "import types\ndef body():\n    yield\nprint(type(body()) is types.GeneratorType)\n"
    outcome = cli("check", write_script(source))
    (finding,) = outcome.list_findings("new")
    assert "limit of the VM" in finding["reason"]


def test_a_file_that_cannot_be_run_is_refused_before_any_is(cli):
    os.mkfifo("pipe")
    for path, message in [
        ("missing.py", "No such file"),
        ("pipe", "not a regular file"),
        (write_script("#" * (limits.SCRIPT_BYTES + 1), "large.py"), "over the limit"),
        (write_script(b"print('\xe9')\n", "latin.py"), "cannot decode latin.py"),
    ]:
        outcome = cli("check", write_script(DELEGATES), path)
        assert (outcome.status, outcome.directory.exists()) == (2, False)
        assert message in outcome.output


def test_bisect_tells_where_behaviour_changes(cli, planted):
    builds = [planted("no-result"), planted("no-result", "1.1.0"), planted("none", "1.2.0")]
    outcome = cli("bisect", write_script(DELEGATES), *(f"--target={build}" for build in builds))
    assert outcome.status == 1
    (change,) = [line for line in outcome.output.splitlines() if line.startswith("Changes")]
    assert "between planted 1.1.0" in change
    assert "and planted 1.2.0" in change


@pytest.mark.parametrize(
    ("source", "status", "message"),
    [(DELEGATES, 0, "behave alike"), (COIN, 2, "not deterministic"), ("(", 2, "on every build")],
)
def test_bisect_without_a_change(cli, planted, source, status, message):
    outcome = cli("bisect", write_script(source), "--target=cpython", target=planted("none"))
    assert (outcome.status, message in outcome.output) == (status, True)
