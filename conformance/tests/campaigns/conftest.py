import json
import os
import shlex
import subprocess
import sys
import time
import tomllib
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil
import pytest

HERE = Path(__file__).parent


class Outcome(NamedTuple):
    status: int
    output: str
    directory: Path

    @property
    def summary(self):
        return json.loads((self.directory / "summary.json").read_text())

    @property
    def verdicts(self):
        results = json.loads((self.directory / "results.json").read_text())
        return {result["name"]: result["verdict"] for result in results}

    @property
    def counts(self):
        return {finding["id"]: finding["count"] for finding in self.list_findings()}

    def list_findings(self, status=None):
        return [each for each in self.summary["findings"] if status in (None, each["status"])]

    def read_reproducer(self, finding):
        return (self.directory / finding["reproducer"]).read_text()


@pytest.fixture(autouse=True)
def in_own_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def planted():
    """The command of a CPython with these faults. See planted.py."""

    def make_command(faults, version="1.0.0"):
        return shlex.join([sys.executable, "-S", str(HERE / "planted.py"), faults, version])

    return make_command


@pytest.fixture
def wrapper(tmp_path):
    """A side that is a shell script, in which $PYTHON is this interpreter."""

    def write_wrapper(body, name="my python"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\nPYTHON={shlex.quote(sys.executable)}\n{body}\n")
        path.chmod(0o755)
        return str(path)

    return write_wrapper


@pytest.fixture(scope="session")
def command_server(tmp_path_factory):
    """Gives a command's exit status, stdout and stderr. See command_server.py."""
    directory = tmp_path_factory.mktemp("outputs")
    outputs = [directory / "stdout", directory / "stderr"]
    command = [sys.executable, "-P", "-W", "error", HERE / "command_server.py"]

    def run_arguments(arguments):
        request = {"arguments": arguments, "directory": Path.cwd(), "outputs": outputs}
        request["environment"] = dict(os.environ)
        print(json.dumps(request, default=str), file=server.stdin, flush=True)
        return int(server.stdout.readline()), *(path.read_text() for path in outputs)

    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as server:
        yield run_arguments


@pytest.fixture
def cli(command_server, tmp_path):
    """Runs a command with warnings as errors. By default: one job, and a new run directory."""
    numbers = count()

    def run_command(command, *words, **options):
        if command in ("fuzz", "gate", "check", "report"):
            options.setdefault("out", tmp_path / f"run-{next(numbers)}")
        if command in ("fuzz", "gate"):
            options.setdefault("jobs", 1)
        arguments = [command, *map(str, words)]
        for name, value in options.items():
            arguments += ["-k" if name == "k" else f"--{name.replace('_', '-')}", str(value)]
        status, output, errors = command_server(arguments)
        assert "Traceback" not in errors and "Warning" not in errors, errors
        return Outcome(status, output + errors, Path(options.get("out", "")))

    return run_command


@pytest.fixture
def read_toml():
    return lambda path: tomllib.loads(Path(path).read_text())


class Processes:
    """Starts programs, and finds all that descend from them by a mark in their environment."""

    def __init__(self, scratch):
        self.scratch = scratch
        self.children = ExitStack()
        scratch.mkdir()

    def start(self, *words, **options):
        environment = {**os.environ, "TMPDIR": str(self.scratch), **options.pop("env", {})}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **options}
        command = [sys.executable, *map(str, words)]
        process = subprocess.Popen(command, env=environment, text=True, process_group=0, **options)
        return self.children.enter_context(process)

    def list_alive(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("TMPDIR") == str(self.scratch):
                    found.append(process)
        return found

    @staticmethod
    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, "the condition was not met in 120 s"
            time.sleep(0.05)


@pytest.fixture
def processes(tmp_path):
    started = Processes(tmp_path / "scratch")
    yield started
    for process in started.list_alive():
        with suppress(psutil.Error):
            process.kill()
    started.children.close()
