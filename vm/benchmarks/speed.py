"""The VM's CPU time over CPython's on generator workloads, and its memory per generator."""

import argparse
import platform
import statistics
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yieldvm

GENERATOR_COUNT = 10_000


def load_workloads(execute: Callable[[Any, dict[str, Any]], object]) -> dict[str, Any]:
    path = Path(__file__).with_name("workloads.py")
    namespace: dict[str, Any] = {}
    execute(compile(path.read_bytes(), path, "exec"), namespace)
    return namespace


def measure_seconds(workload: Callable[[], object]) -> float:
    start = time.process_time()
    workload()
    return time.process_time() - start


def measure_generator_bytes(workloads: dict[str, Any]) -> int:
    tracemalloc.start()
    generators = workloads["create_suspended_generators"](GENERATOR_COUNT)
    with_generators = tracemalloc.get_traced_memory()[0]
    generators[:] = [None] * len(generators)
    without = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return round((with_generators - without) / GENERATOR_COUNT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="the best round counts")
    rounds = parser.parse_args().rounds
    native, guest = load_workloads(exec), load_workloads(yieldvm.execute)
    build = "compiled" if yieldvm.COMPILED else "uncompiled"
    print(f"CPython {platform.python_version()}, {build} VM")
    ratios = []
    for guest_workload, native_workload in zip(guest["TIMED"], native["TIMED"], strict=True):
        if guest_workload() != native_workload():
            raise SystemExit(f"{guest_workload.__name__} gives a different result on the VM")
        times = [
            (measure_seconds(guest_workload), measure_seconds(native_workload))
            for _ in range(rounds)
        ]
        on_vm, on_cpython = map(min, zip(*times, strict=True))
        ratios.append(on_vm / on_cpython)
        name = guest_workload.__name__
        print(f"{name:20}{on_cpython * 1e3:7.1f} ms{on_vm * 1e3:8.1f} ms{ratios[-1]:7.2f}")
    print(f"{'geometric mean':41}{statistics.geometric_mean(ratios):7.2f}")
    print(
        f"bytes per suspended generator: {measure_generator_bytes(native)} on CPython, "
        f"{measure_generator_bytes(guest)} on the VM"
    )


if __name__ == "__main__":
    main()
