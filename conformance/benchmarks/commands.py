"""The wall time of each command on small and large inputs, and two jobs against one.

    python conformance/benchmarks/commands.py

Run it on an idle machine.
"""

import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from yieldcheck.corpus import DATA

SCALING_CASES = 80_000


def main() -> None:
    script = str(next((DATA / "tour").glob("01-*.py")))
    scripts = " ".join(map(str, sorted((DATA / "delegation").glob("*.py"))[:20]))
    with tempfile.TemporaryDirectory() as directory:
        outs = (f"run{number}" for number in count())

        def time_command(label: str, command: str) -> float:
            words = command.replace("OUT", next(outs)).split()
            started = time.monotonic()
            status = subprocess.run(
                [sys.executable, "-m", "yieldcheck", *words],
                cwd=directory,
                stdout=subprocess.DEVNULL,
            ).returncode
            seconds = time.monotonic() - started
            print(f"{label:40} {seconds:6.2f} s" + f"  (exit status {status})" * bool(status))
            return seconds

        Path(directory, "long.py").write_text("for n in range(200_000):\n    print(n)\n")
        time_command("--help", "--help")
        time_command("targets, one", "targets --target vm")
        time_command("check, 1 script", f"check {script} --out OUT")
        time_command("check, 20 scripts", f"check {scripts} --out OUT")
        time_command("check, 200,000 lines of output", "check long.py --out OUT")
        time_command("bisect, 2 builds", f"bisect {script} --target cpython --target vm")
        time_command("generate, 10 cases", "generate --seed 1 --cases 10 --out OUT")
        time_command("generate, 10,000 cases", "generate --seed 1 --cases 10000 --out OUT")
        time_command("gate", "gate --out gate")
        time_command("export", "export --out OUT")
        time_command("report, a gate run", "report gate --out OUT")
        for engine in "random", "hypothesis", *["atheris"] * (sys.version_info < (3, 15)):
            for cases in 100, 10_000:
                corpus = f"--fuzz-corpus corpus-{cases}" * (engine != "random")
                options = f"--seed 1 --engine {engine} --cases {cases} {corpus}"
                time_command(f"fuzz, {engine}, {cases:,} cases", f"fuzz {options} --out OUT")
        one, two = (
            time_command(
                f"fuzz, {SCALING_CASES:,} cases, --jobs {jobs}",
                f"fuzz --seed 1 --cases {SCALING_CASES} --jobs {jobs} --out OUT",
            )
            for jobs in (1, 2)
        )
        print(f"Two jobs give {one / two:.2f} times one")


if __name__ == "__main__":
    main()
