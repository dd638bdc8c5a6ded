"""Whether the verdict is exact: with six faults known, is a run green, and is a seventh found?

    python conformance/benchmarks/verdict.py --seed N [--cases N] [--rounds N]

Each round draws seven of the tests' planted faults and fresh seeds. Each line must show the exit
status beside it.
"""

import argparse
import json
import random
import shlex
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

PLANTED = Path(__file__).parents[1] / "tests" / "campaigns" / "planted.py"
# Each is in another operation or observation than the rest.
FAULTS = [
    "zero-result",
    "continue-breaks",
    "bare-raise",
    "never-suspended",
    "throw-finished",
    "throw-delegating",
    "close-delegating",
    "send-finished",
]


def make_target(faults: list[str]) -> str:
    return shlex.join([sys.executable, "-S", str(PLANTED), ",".join(faults), "1.0.0"])


def run_round(generator: random.Random, case_count: int, directory: Path) -> int:
    """Returns how many runs had the wrong exit status."""
    *known, seventh = generator.sample(FAULTS, 7)
    six, seven = make_target(known), make_target([*known, seventh])
    numbers, wrong_count = count(), 0
    print(f"Known: {', '.join(known)}. The seventh: {seventh}")

    def expect(status: int, label: str, command: str, target: str, *options: object) -> None:
        nonlocal wrong_count
        out = directory / f"run-{next(numbers)}"
        words = [command, "--target", target, "--out", out, *options]
        arguments = [sys.executable, "-m", "yieldcheck", *map(str, words)]
        actual = subprocess.run(arguments, cwd=directory, stdout=subprocess.DEVNULL).returncode
        summary = json.loads((out / "summary.json").read_bytes())
        share = f", {summary['compared_share']:.0%} of steps" if command == "fuzz" else ""
        wrong_count += actual != status
        print(
            f"  {label:44} expected {status}, got {actual}: {summary['diverged']} diverged{share}, "
            f"{summary['seconds']:.0f} s",
            flush=True,
        )

    def draw_cases() -> list[object]:
        return ["--seed", generator.randrange(10**9), "--cases", case_count]

    baseline, first = ["--baseline", "known.toml"], draw_cases()
    expect(0, "fuzz --update-baseline", "fuzz", six, *first, *baseline, "--update-baseline")
    expect(0, "fuzz --baseline, the same run", "fuzz", six, *first, *baseline)
    for _ in range(2):
        expect(0, "fuzz --baseline, a fresh seed", "fuzz", six, *draw_cases(), *baseline)
    expect(1, "fuzz --baseline, the seventh fault", "fuzz", seven, *draw_cases(), *baseline)
    expect(0, "fuzz --previous, the same build", "fuzz", six, *draw_cases(), "--previous", six)
    expect(1, "fuzz --previous, the seventh fault", "fuzz", seven, *draw_cases(), "--previous", six)
    expect(0, "gate --update-baseline", "gate", six, *baseline, "--update-baseline")
    expect(0, "gate --baseline", "gate", six, *baseline)
    expect(1, "gate --baseline, the seventh fault", "gate", seven, *baseline)
    return wrong_count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    generator, wrong_count = random.Random(arguments.seed), 0
    for _ in range(arguments.rounds):
        with tempfile.TemporaryDirectory() as directory:
            wrong_count += run_round(generator, arguments.cases, Path(directory))
    print(f"Runs with the wrong exit status: {wrong_count}")


if __name__ == "__main__":
    main()
