"""The number of the first case of a seed that diverges in the way of each real bug.

    python conformance/benchmarks/power_reach.py BUILDS --out DIR [--bugs FILE] [--only WORD ...]

Unlike power.py it reduces nothing, and runs only the cases whose source could show a bug. So it
measures the grammar alone, whatever the machine's speed. Each matching case is saved under DIR.
"""

import argparse
import re
import tomllib
from itertools import zip_longest
from pathlib import Path
from typing import Any

from power import BUGS, resolve_side

from yieldcheck.engines.unit import get_drivers_per_program
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.trace import get_failure
from yieldcheck.sides.pair import Pair

_CASES_PER_ROUND = 40  # for each bug that is still unmatched


def find_first_difference(expected: str, actual: str) -> tuple[str, str] | None:
    """A failure of the target alone counts as first, since it may lose the events before it."""
    if (failure := get_failure(actual)) and not get_failure(expected):
        return "", failure
    events = zip_longest(expected.split("\n"), actual.split("\n"), fillvalue="")
    return next((each for each in events if each[0] != each[1]), None)


def measure_pair(pair: Pair, bugs: dict[str, Any], options: argparse.Namespace) -> None:
    drivers = get_drivers_per_program(pair.builds)
    cases = grammar_for(pair.features).seeded(options.seed, range(options.cases), drivers)
    candidates: dict[str, list[int]] = {}
    for name, bug in bugs.items():
        if "feature" in bug:
            print(f"    {name:36} {'MISSED' if bug['feature'] in pair.features else 'feature'}")
            continue
        pattern = re.compile(bug["reach"][0], re.DOTALL)
        numbers = [number for number, case in enumerate(cases) if pattern.search(case.source)]
        candidates[name] = numbers
    for start in range(0, options.runs, _CASES_PER_ROUND):
        window = slice(start, start + _CASES_PER_ROUND)
        numbers = sorted({number for each in candidates.values() for number in each[window]})
        if not numbers:
            break
        traces = dict(zip(numbers, pair.run([cases[each] for each in numbers]), strict=True))
        for name in list(candidates):
            for number in candidates[name][window]:
                events = find_first_difference(*traces[number])
                if events and all(map(re.search, bugs[name]["reach"][1:], events, strict=True)):
                    print(f"    {name:36} case {number:6,}  {events}", flush=True)
                    (options.out / f"{name}.py").write_text(cases[number].source)
                    del candidates[name]
                    break
    for name, numbers in candidates.items():
        limit = numbers[options.runs] if len(numbers) > options.runs else options.cases
        print(f"    {name:36} MISSED in {limit:,} cases, {len(numbers[: options.runs])} run")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--bugs", type=Path, default=BUGS)
    parser.add_argument("--only", action="append", help="pairs whose target has this in its name")
    parser.add_argument("--cases", type=int, default=20_000, help="generated for each pair")
    parser.add_argument("--runs", type=int, default=200, help="most cases to run for each bug")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for entry in tomllib.loads(options.bugs.read_text())["pair"]:
        if any(word in entry["target"] for word in options.only or ["="]):
            specs = entry["oracle"], entry["target"]
            print(*specs, *entry.get("options", []), flush=True)
            oracle, target = (resolve_side(spec, options.builds, entry) for spec in specs)
            with Pair(oracle, target) as pair:
                measure_pair(pair, entry["bugs"], options)


if __name__ == "__main__":
    main()
