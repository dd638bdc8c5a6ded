"""Replaces corpus/fuzzed/coverage with a few generated cases that together reach the most.

    python conformance/tools/fold_corpus.py

It picks greedily by the grammar rules and VM counters that a case adds, so no case repeats what
the others reach. The grammar must be uncompiled, as this observes its choices.
"""

import random
from collections.abc import Hashable
from pathlib import Path
from unittest import mock

from yieldcheck.corpus.fuzzed import GENERATED_FEATURES
from yieldcheck.grammar.cases import INPUT_BYTES, Grammar
from yieldcheck.grammar.rules import Production, Symbol
from yieldcheck.grammar.writer import Writer
from yieldcheck.model.case import Case
from yieldcheck.sides.host import ReferenceVm
from yieldcheck.sides.pair import Pair

CANDIDATE_COUNT = 8000
CASE_COUNT = 100
MAX_LINES = 160
BATCH_SIZE = 500
DEEP_INDENT = "    " * 19  # so many nested blocks crash the compiler of early 3.12
OUTPUT_DIRECTORY = Path(__file__).parents[2] / "corpus" / "fuzzed" / "coverage"

type Coverage = dict[Case, set[Hashable]]


def generate_candidates() -> Coverage:
    """Cases, each with the productions that wrote it."""
    grammar, source = Grammar(GENERATED_FEATURES | {"reference-vm"}), random.Random(1)
    choose = Writer.choose
    productions: set[Hashable] = set()

    def record_choice(writer: Writer, symbol: Symbol, holds: int) -> Production:
        production = choose(writer, symbol, holds)
        productions.add(production)
        return production

    candidates: Coverage = {}
    with mock.patch.object(Writer, "choose", record_choice):
        for _ in range(CANDIDATE_COUNT):
            productions = set()
            case = grammar.case(source.randbytes(INPUT_BYTES))
            if DEEP_INDENT not in case.program and case.source.count("\n") <= MAX_LINES:
                candidates[case] = productions
    return candidates


def add_vm_coverage(candidates: Coverage) -> Coverage:
    """Add each case's VM counters. After a hazard CPython may do anything, so those cases go."""
    coverage: Coverage = {}
    cases = list(candidates)
    with Pair() as pair, ReferenceVm() as vm:
        for start in range(0, len(cases), BATCH_SIZE):
            batch = cases[start : start + BATCH_SIZE]
            runs = dict(zip(batch, pair.reference.run_with_hazards(batch), strict=True))
            batch = [case for case in batch if not runs[case][1]]
            results = zip(batch, pair.oracle.run(batch), vm.run_with_coverage(batch), strict=True)
            for case, expected, counters in results:
                if expected == runs[case][0]:
                    reached = {index for index, count in enumerate(counters) if count}
                    coverage[case] = candidates[case] | reached
    return coverage


def select_cases(coverage: Coverage) -> list[Case]:
    selected = []
    for _ in range(CASE_COUNT):
        best = max(coverage, key=lambda case: (len(coverage[case]), -len(case.source)))
        selected.append(best)
        reached = coverage.pop(best)
        for remaining in coverage.values():
            remaining -= reached
    return selected


def main() -> None:
    coverage = add_vm_coverage(generate_candidates())
    total = len(set().union(*coverage.values()))
    cases = select_cases(coverage)
    for path in OUTPUT_DIRECTORY.glob("*.py"):
        path.unlink()
    for number, case in enumerate(cases, 1):
        (OUTPUT_DIRECTORY / f"{number:03}.py").write_text(case.source)
    reached_count = total - len(set().union(*coverage.values()))
    print(f"{len(cases)} cases reach {reached_count} of {total} rules and counters")


if __name__ == "__main__":
    main()
