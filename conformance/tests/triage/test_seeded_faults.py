"""Breaks a copy of the VM on purpose. The fuzzer must report that as one finding."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yieldvm

SOUND = "return _get_visible_state(generator) == SUSPENDED"


def test_the_fuzzer_finds_and_reduces_a_fault(tmp_path):
    module = "generators/attributes.py"
    copy = tmp_path / "broken" / "yieldvm"
    shutil.copytree(Path(yieldvm.__file__).parent, copy, ignore=shutil.ignore_patterns("*.so"))
    source = (copy / module).read_text()
    assert source.count(SOUND) == 1
    (copy / module).write_text(source.replace(SOUND, SOUND.replace("==", "<=")))
    search_path = os.pathsep.join([str(copy.parent), *filter(None, [os.getenv("PYTHONPATH")])])

    def run_python(*arguments):
        environment = {**os.environ, "PYTHONPATH": search_path}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    output_directory = tmp_path / "run"
    run = run_python(
        "-m",
        "yieldcheck",
        "fuzz",
        "--seed",
        1,
        "--cases",
        48,
        "--jobs",
        1,
        "--out",
        output_directory,
    )
    assert run.returncode == 1, run.stdout + run.stderr
    assert "(uncompiled)" in run.stdout
    findings = json.loads((output_directory / "summary.json").read_text())["findings"]
    (finding,) = [finding for finding in findings if finding["status"] == "new"]
    assert re.fullmatch(r"yieldvm: .._suspended is True, not False.*", finding["title"])
    script = output_directory / finding["reproducer"]
    assert len(script.read_text().splitlines()) <= 15
    assert run_python(script).stdout != run_python("-m", "yieldvm", script).stdout
