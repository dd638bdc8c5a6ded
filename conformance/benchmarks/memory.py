"""Peak memory and disk use of one long fuzz run, after a tenth of its cases and at its end.

python conformance/benchmarks/memory.py [--cases N] [--out DIR] [OPTION OF FUZZ...]
"""

import argparse
import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil


def get_role(process: psutil.Process, command: psutil.Process) -> str:
    if process == command:
        return "command"
    line = " ".join(process.cmdline())
    return "VM" if "host_worker vm" in line else "job" if " fuzz " in line else "other side"


def print_usage(cases: int, peaks: dict[str, int], out: Path) -> None:
    disk = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
    memory = ", ".join(f"{role} {peak / 1e6:.1f} MB" for role, peak in sorted(peaks.items()))
    print(f"{cases:,} cases: {memory}; on disk {disk / 1e6:.2f} MB", flush=True)


def measure_run(cases: int, out: Path, options: list[str]) -> None:
    fuzz = [sys.executable, "-m", "yieldcheck", "fuzz", "--cases", str(cases), "--out", str(out)]
    command = psutil.Popen([*fuzz, *options])
    peaks: dict[str, int] = {}
    is_early = True
    while command.poll() is None:
        with suppress(psutil.Error, FileNotFoundError):
            for process in command, *command.children(recursive=True):
                role = get_role(process, command)
                peaks[role] = max(peaks.get(role, 0), process.memory_info().rss)
            done = json.loads((out / "summary.json").read_bytes())["cases"]
            if is_early and done >= cases // 10:
                print_usage(done, peaks, out)
                is_early = False
        time.sleep(0.5)
    print_usage(cases, peaks, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--cases", type=int, default=2_000_000)
    parser.add_argument("--out", type=Path, help="keep the run directory here")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as directory:
        measure_run(arguments.cases, arguments.out or Path(directory), options)


if __name__ == "__main__":
    main()
