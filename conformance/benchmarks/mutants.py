"""How many faults in the VM are caught by fuzzing, by the gate and by CPython's own tests.

    python conformance/benchmarks/mutants.py [--judge J ...] [--pick N ...] [--findings N]

It needs cosmic-ray, and for the third judge CPython's `test` package.
Faults go into a copy of the VM, which runs uncompiled.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import mutants_judges as judges
from mutants_sampling import Mutant, sample_mutants
from power_run import run_fuzz

from yieldcheck.model.errors import YieldcheckError

LABELS = Path(__file__).with_name("mutants_equivalent.toml")
JUDGES = ("fuzz", "gate", "cpython")
FINDING_SECONDS = 6

# A fault in a line that a judge never runs survives it, so that run is saved.
LINE_LOGGER = """
def _log_line(code, line, write=__import__("os").write, done=__import__("sys").monitoring.DISABLE,
              log=__import__("os").open({log!r}, {flags})):
    if "/yieldvm/" in code.co_filename:
        write(log, f"{{code.co_filename.rpartition('/yieldvm/')[2]}}:{{line}} ".encode())
    return done
from sys import monitoring as _monitoring
_monitoring.use_tool_id(3, "mutants")  # cases use 4, and the harness frees it
_monitoring.register_callback(3, _monitoring.events.LINE, _log_line)
_monitoring.set_events(3, _monitoring.events.LINE)
"""

Judge = judges.Cases | judges.CPythonTests


@contextmanager
def replace_file(path: Path, source: str) -> Iterator[None]:
    def write(text: str) -> None:
        path.write_text(text)
        for stale in path.parent.glob(f"__pycache__/{path.stem}.*"):
            stale.unlink()  # its size and second may both be the same

    original = path.read_text()
    write(source)
    try:
        yield
    finally:
        write(original)


def make_judge_with_lines(package: Path, make: Callable[[], Judge]) -> tuple[Judge, set[str]]:
    log, start = package.parent / "lines", package / "__init__.py"
    log.write_text("")
    logger = LINE_LOGGER.format(log=str(log), flags=os.O_WRONLY | os.O_APPEND)
    with replace_file(start, logger + start.read_text()):
        judge, lines = make(), set(log.read_text().split())
    if not any(line.startswith("generators/base.py") for line in lines):
        raise YieldcheckError(f"the judge ran no line of generators/base.py in {package}")
    return judge, lines


def count_kills(package: Path, mutants: dict[int, Mutant], options: argparse.Namespace) -> None:
    makers: dict[str, Callable[[], Judge]] = {
        "fuzz": partial(judges.make_fuzz_judge, options.seed),
        "gate": judges.make_gate_judge,
        "cpython": partial(judges.CPythonTests, options.vm.absolute() / "cpython_suite/child.py"),
    }
    labelled = {change for group in tomllib.loads(LABELS.read_text()).values() for change in group}
    for name in options.judge or JUDGES:
        judge, lines = make_judge_with_lines(package, makers[name])
        killed, left = 0, 0
        for number, mutant in mutants.items():
            verdict, is_run = "", any(f"{mutant.file}:{line}" in lines for line in mutant.statement)
            if mutant.change in labelled and not options.all:
                continue
            if is_run:
                with replace_file(package / mutant.file, mutant.source):
                    verdict = judge.kill(mutant.file)
            killed, left = killed + bool(verdict), left + (not verdict)
            verdict = verdict or ("SURVIVED" if is_run else "NOT RUN")
            print(f"{name} {number:3} {verdict:19} {mutant.line:3} {mutant.change}", flush=True)
        print(f"{name} ({judge.size}) kills {killed} and leaves {left}\n", flush=True)


def count_findings(package: Path, mutants: dict[int, Mutant], options: argparse.Namespace) -> None:
    """Whole runs, with reduction and merging, on the first few faults that such a run finds."""

    def list_findings() -> dict[str, int]:
        arguments = "--seed", str(options.seed), "--time", str(FINDING_SECONDS)
        with tempfile.TemporaryDirectory() as directory:
            run = run_fuzz("cpython", "vm", Path(directory, "run"), *arguments).run
        return {each.id: each.source.count("\n") for each in run.findings if each.status == "new"}

    original = list_findings()
    runs: list[dict[str, int]] = []
    for number, mutant in mutants.items():
        with replace_file(package / mutant.file, mutant.source):
            try:
                new = {id_: lines for id_, lines in list_findings().items() if id_ not in original}
            except YieldcheckError:  # the VM cannot start
                new = {}
        print(f"{number:3} {mutant.change}: {new}", flush=True)
        runs += [new] if new else []
        if len(runs) == options.findings:
            break
    lines = statistics.median(length for run in runs for length in run.values())
    print(f"{statistics.mean(map(len, runs)):.1f} findings for each of {len(runs)} faults")
    print(f"the median reproducer has {lines:g} lines, with its header")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vm", type=Path, default=Path(__file__).parents[2] / "vm")
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--judge", action="append", choices=JUDGES, help="default: all")
    parser.add_argument("--pick", type=int, nargs="+", help="only the mutants with these numbers")
    parser.add_argument("--all", action="store_true", help="also those labelled equivalent")
    parser.add_argument("--findings", type=int, metavar="N", help="count N faults' findings")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        package = Path(directory, "yieldvm")
        shutil.copytree(options.vm / "yieldvm", package, ignore=shutil.ignore_patterns("*.so"))
        os.environ["PYTHONPATH"] = os.pathsep.join(
            filter(None, [directory, os.getenv("PYTHONPATH")])
        )
        mutants = {
            number: mutant
            for number, mutant in enumerate(sample_mutants(package, options.count, options.seed), 1)
            if number in (options.pick or [number])
        }
        (count_findings if options.findings else count_kills)(package, mutants, options)


if __name__ == "__main__":
    main()
