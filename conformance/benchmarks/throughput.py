"""Whole differential cases per CPU second, beside the floor and hypothesmith.

    python conformance/benchmarks/throughput.py [--cases N] [--target T ...]

CPU time is summed over this process and the sides' workers, so a busy machine matters little.
"""

import argparse
import importlib.util
import time
import warnings
from collections.abc import Callable, Sequence
from contextlib import closing

import psutil

from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.exclusions import Exclusions
from yieldcheck.verdict.generated import compare_batch
from yieldcheck.verdict.replay import read_builtin_baseline, replay_builtin_entries
from yieldcheck.verdict.run_sides import SideNames, Sides

SEED = 2027
UNIT = 2000


def get_cpu_seconds() -> float:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(process.cpu_times()[:4]) for process in family)


def measure_rate(count: int, work: Callable[[], object]) -> float:
    started = get_cpu_seconds()
    work()
    return count / (get_cpu_seconds() - started)


def measure_comparison(sides: Sides, count: int) -> float:
    """Generate, compile, avoid CPython's own bugs, run on both sides, and compare."""
    pair, grammar = sides.pair, grammar_for(sides.pair.features)
    replays = replay_builtin_entries(sides, read_builtin_baseline(*pair.infos).divergence)
    exclusions = Exclusions.collect(replay.entry for replay in replays)
    units = [range(start, min(count, start + UNIT)) for start in range(0, count, UNIT)]
    steps: list[int] = []

    def compare_units() -> None:
        for unit in units:
            result = compare_batch(sides, grammar.seeded(SEED, unit), exclusions)
            steps.append(result.totals.executed_steps)

    cases_per_second = measure_rate(count, compare_units)
    traces = pair.oracle.run(grammar.seeded(SEED, units[0]))
    event_count = sum(trace.count("\n") + 1 for trace in traces) / len(traces)
    print(f"A case has {sum(steps) / count:.1f} driver steps and {event_count:.1f} events")
    return cases_per_second


def measure_floor(pair: Pair, cases: Sequence[Case]) -> float:
    """CPython alone compiles and runs the same cases, each program once, observing no details."""
    pair.oracle.observe([])
    batches = [cases[start : start + UNIT] for start in range(0, len(cases), UNIT)]
    ours = time.process_time()
    started = get_cpu_seconds()
    for batch in batches:
        pair.oracle.run(batch)
    return len(cases) / (get_cpu_seconds() - started - (time.process_time() - ours))


def measure_hypothesmith(count: int) -> float:
    import hypothesmith
    from hypothesis import HealthCheck, given, settings

    programs: list[str] = []

    @settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(hypothesmith.from_grammar())
    def generate(program: str) -> None:
        programs.append(program)

    with warnings.catch_warnings(action="ignore"):
        return measure_rate(1, generate) * len(programs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20000)
    parser.add_argument("--target", action="append", default=[], help="another target to time")
    arguments = parser.parse_args()
    with closing(Sides(SideNames("cpython", "vm"))) as sides:
        pair = sides.pair
        ours = measure_comparison(sides, arguments.cases)
        print(f"{pair.target.info.label}: {ours:,.0f} cases per CPU second")
        floor = measure_floor(
            pair, grammar_for(pair.features).seeded(SEED + 1, range(arguments.cases))
        )
        print(f"the floor: {floor:,.0f}, which is {floor / ours:.1f} times that")
    if importlib.util.find_spec("hypothesmith"):
        theirs = measure_hypothesmith(300)
        print(f"hypothesmith generates {theirs:,.1f}; we run {ours / theirs:.0f} times as many")
    else:
        print("hypothesmith is not installed, so it was not timed")
    for target in arguments.target:
        with closing(Sides(SideNames("cpython", target))) as sides:
            theirs = measure_comparison(sides, arguments.cases // 2)
            print(f"{target}: {theirs:,.0f} cases per CPU second, {theirs / ours:.0%} of the VM's")


if __name__ == "__main__":
    main()
