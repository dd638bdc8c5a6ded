import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from yieldcheck.sides.pair import Pair

MANUAL = Path(__file__).parents[3] / "docs/targets.md"
NODE_PACKAGES = {
    "skulpt.js": "skulpt",
    "micropython.js": "@micropython/micropython-webassembly-pyscript/micropython.mjs",
}


@pytest.fixture(scope="module", autouse=True)
def isolate_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def host_and_command():
    """The forked worker, and the same Python as a command that gets batch scripts."""
    with Pair("cpython", shlex.join([sys.executable])) as pair:
        yield pair


@pytest.fixture
def write_shell_side(tmp_path):
    """A side that is a shell script, in which $PYTHON is this interpreter."""

    def write(body):
        path = tmp_path / "my python"
        path.write_text(f"#!/bin/sh\nPYTHON={shlex.quote(sys.executable)}\n{body}\n")
        path.chmod(0o755)
        return str(path)

    return write


@pytest.fixture
def write_python_side(tmp_path):
    """A side that runs `prologue`, which may change `source`, and then the script."""

    def write(prologue):
        path = tmp_path / "faulty.py"
        path.write_text(
            "import builtins, os, sys\nsource = open(sys.argv[1]).read()\n"
            f"{prologue}\nexec(compile(source, sys.argv[1], 'exec'), {{'__name__': '__main__'}})\n"
        )
        return shlex.join([sys.executable, "-S", str(path)])

    return write


@pytest.fixture
def require_command(tmp_path):
    """The command line of a real Python. A Node wrapper is taken from the manual."""

    def require(command):
        program, *arguments = shlex.split(command)
        is_installed = bool(shutil.which(program))
        if is_installed and program == "node":
            resolve = ["node", "-e", f"require.resolve({NODE_PACKAGES[arguments[0]]!r})"]
            is_installed = not subprocess.run(resolve, cwd=tmp_path, capture_output=True).returncode
            pattern = rf"`{re.escape(arguments[0])}`, after .*?```js\n(.*?)```"
            wrapper = tmp_path / arguments[0]
            wrapper.write_text(re.search(pattern, MANUAL.read_text(), re.DOTALL)[1])
            command = shlex.join(["node", str(wrapper)])
        if not is_installed:
            give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            give_up(f"{command} is not on PATH, or its package is not on NODE_PATH")
        return command

    return require
