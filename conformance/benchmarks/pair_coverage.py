"""How often generated cases reach each pair of a block, and what happens inside it.

    python conformance/benchmarks/pair_coverage.py [--cases N] [--rarest N]

A cell is one of:
    kind x state x operation x block    the driver applies the operation while a generator is
                                        suspended directly in that block
    block x jump                        a generator executes the jump directly in that block

Cases run in this process, so it leaves out the switches with which CPython can crash.
"""

import argparse
import ast
import gc
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from itertools import product
from types import FrameType
from typing import Any

from yieldcheck.grammar.cases import Grammar
from yieldcheck.model.case import Case
from yieldcheck.portable.probe import PROBE_FUNCTIONS
from yieldcheck.sides.registry import open_side

type Cell = tuple[str, ...]

KINDS = {
    CO_GENERATOR: "generator",
    CO_COROUTINE: "coroutine",
    CO_ASYNC_GENERATOR: "async-generator",
}
OPERATIONS = ("resume", "throw", "close")
BLOCKS = {
    (ast.Try, "body"): "try",
    (ast.Try, "handlers"): "except",
    (ast.Try, "orelse"): "try-else",
    (ast.Try, "finalbody"): "finally",
    (ast.TryStar, "body"): "try*",
    (ast.TryStar, "handlers"): "except*",
    (ast.With, "body"): "with",
    (ast.AsyncWith, "body"): "async-with",
    (ast.For, "body"): "for",
    (ast.For, "orelse"): "for-else",
    (ast.AsyncFor, "body"): "async-for",
    (ast.While, "body"): "while",
    (ast.Match, "cases"): "match",
}
JUMPS = ("return", "raise", "reraise", "break", "continue")
_UNSAFE_FEATURES = {"exception-subclasses", "destructors", "frame-locals", "event-loop"}


def list_cells() -> Iterator[Cell]:
    """Every cell that Python allows."""
    for kind, state, operation, block in product(
        KINDS.values(), ("suspended", "delegating"), OPERATIONS, BLOCKS.values()
    ):
        if (kind, state) != ("coroutine", "suspended") and not (
            kind == "generator" and block.startswith("async")
        ):
            yield kind, state, operation, block
    for block, jump in product(BLOCKS.values(), JUMPS):
        if block != "except*" or "raise" in jump:
            yield block, jump


def map_lines(node: ast.AST, block: str, lines: dict[int, tuple[str, str]]) -> None:
    """Fill `lines` with the innermost block of each statement, and its kind of jump."""
    if isinstance(node, ast.stmt):
        jump = "reraise" if isinstance(node, ast.Raise) and not node.exc else type(node).__name__
        for line in range(node.lineno, (node.end_lineno or 0) + 1):
            lines[line] = block, jump.lower()
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        block = ""
    for field, children in ast.iter_fields(node):
        for child in children if isinstance(children, list) else ():
            if isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
                map_lines(child, BLOCKS.get((type(node), field), block), lines)


def find_cells(case: Case) -> set[Cell]:
    cells: set[Cell] = set()
    lines: dict[int, tuple[str, str]] = {}
    map_lines(ast.parse(case.program), "", lines)

    def step(subject: Any, method: str, *arguments: object) -> None:
        note_operation(subject, method)
        try:
            getattr(subject, method)(*arguments)
        except BaseException:
            return

    def note_operation(subject: Any, method: str) -> None:
        if type(subject).__name__ in ("async_generator_asend", "async_generator_athrow"):
            is_athrow = type(subject).__name__.endswith("athrow") and method not in OPERATIONS
            subject, *arguments = gc.get_referents(subject)
            method = method if not is_athrow else "throw" if arguments else "close"
        for prefix, delegate in ("gi", "yieldfrom"), ("cr", "await"), ("ag", "await"):
            if getattr(subject, f"{prefix}_suspended", False):
                frame = getattr(subject, f"{prefix}_frame")
                inner = getattr(subject, f"{prefix}_{delegate}")
                state = "suspended" if inner is None else "delegating"
                operation = method if method in OPERATIONS else "resume"
                block = lines.get(frame.f_lineno, ("", ""))[0]
                cells.add((KINDS[frame.f_code.co_flags & sum(KINDS)], state, operation, block))

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if not frame.f_code.co_flags & sum(KINDS) or frame.f_globals is not variables:
            return None
        if event == "line" and frame.f_lineno in lines:
            cells.add(lines[frame.f_lineno])
        return trace

    variables: dict[str, Any] = dict.fromkeys(PROBE_FUNCTIONS, lambda *arguments: None)
    variables.update(step=step, keep=lambda subject: subject, __name__="__main__")
    code = compile(case.source, "case", "exec")
    sys.settrace(trace)
    try:
        exec(code, variables)
    finally:
        sys.settrace(None)
        sys.set_asyncgen_hooks(None, None)
        warnings.simplefilter("ignore")
    return cells


def count_cells(case_count: int, seed: int) -> Counter[Cell]:
    """For each cell, the number of cases that reach it."""
    with open_side("cpython") as side:
        features = side.features - _UNSAFE_FEATURES - {"settrace", "setprofile", "monitoring"}
    counts = Counter(dict.fromkeys(list_cells(), 0))
    sys.unraisablehook = lambda unraisable: None
    warnings.simplefilter("ignore")
    for case in Grammar(features).seeded(seed, range(case_count)):
        counts.update(find_cells(case) & counts.keys())
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rarest", type=int, default=30, help="how many cells to list")
    options = parser.parse_args()
    counts = count_cells(options.cases, options.seed)
    for cell, count in counts.most_common()[::-1][: options.rarest]:
        print(f"{count:6} {' '.join(cell)}")
    empty_count = sum(not count for count in counts.values())
    rare_count = sum(count * 2000 < options.cases for count in counts.values())
    print(f"{len(counts)} cells: {empty_count} empty, {rare_count} in under one case of 2,000")


if __name__ == "__main__":
    main()
