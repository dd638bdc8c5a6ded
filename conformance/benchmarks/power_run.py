"""One `yieldcheck fuzz` run, as a user starts it: one job, no fuzz corpus and no baseline."""

import resource
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Run
from yieldcheck.runs.loading import load_run


class Measurement(NamedTuple):
    run: Run
    cpu_seconds: float
    """Of all the run's processes, with their start and the reductions."""


def get_children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_fuzz(oracle: str, target: str, output_directory: Path, *arguments: str) -> Measurement:
    command = [sys.executable, "-m", "yieldcheck", "fuzz", "--oracle", oracle, "--target", target]
    command += ["--jobs", "1", "--out", str(output_directory), *arguments]
    started = get_children_cpu_seconds()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode not in (0, 1):
        raise YieldcheckError(f"fuzz exited with status {result.returncode}: {result.stderr}")
    return Measurement(load_run(output_directory), get_children_cpu_seconds() - started)
