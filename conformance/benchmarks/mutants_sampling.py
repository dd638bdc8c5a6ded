"""Faults for the VM, made by cosmic-ray's operators."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

MODULE_PATTERNS = (
    "generators/*.py",
    "introspection/*.py",
    "runtime/frame.py",
    "runtime/raising.py",
)

_IGNORED_OPERATORS = ("core/NoOp", "core/RemoveDecorator")  # the VM's decorators are for mypyc


class Mutant(NamedTuple):
    file: str
    line: int
    source: str
    """The whole module."""
    statement: range
    """The lines of the statement that was changed, without any block under it."""

    @property
    def change(self) -> str:
        lines = self.source.splitlines()[: self.line]
        function = ["", *re.findall(r"def (\w+)", "\n".join(lines))][-1]
        return f"{self.file} {function}: {lines[-1].partition('  #')[0].strip()}"


def sample_mutants(package: Path, count: int, seed: int) -> Iterator[Mutant]:
    """Draw positions evenly, then a change for each: a `+` has a dozen, and an `if` one."""
    kinds = [
        get_operator(name) for name in sorted(operator_names()) if name not in _IGNORED_OPERATORS
    ]
    operators = [kind() for kind in kinds if not kind.arguments()]
    sources = {
        path.relative_to(package).as_posix(): path.read_text()
        for pattern in MODULE_PATTERNS
        for path in sorted(package.glob(pattern))
    }
    positions: dict[tuple[str, int, int], list[tuple[Any, int]]] = {}
    for file, source in sources.items():
        nodes, ignored = list(ast_nodes(get_ast(source))), _find_ignored_positions(source)
        for operator in operators:
            starts = [start for node in nodes for start, _ in operator.mutation_positions(node)]
            for occurrence, start in enumerate(starts):
                if start not in ignored:
                    positions.setdefault((file, *start), []).append((operator, occurrence))
    random = Random(seed)
    for position in random.sample(sorted(positions), count):
        file, line, _ = position
        mutated = mutate_code(sources[file], *random.choice(positions[position]))
        yield Mutant(file, line, mutated, _find_statement(sources[file], line))


def _find_ignored_positions(source: str) -> set[tuple[int, int]]:
    """Annotations, and the tests of whether the fuzzer's counters are on."""
    nodes = list(ast.walk(ast.parse(source)))
    ignored = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    ignored += [
        node.test
        for node in nodes
        if isinstance(node, ast.If) and "coverage." in ast.unparse(node.test)
    ]
    return {
        (line, column)
        for node in filter(None, ignored)
        for line in range(node.lineno, node.end_lineno + 1)
        for column in range(node.col_offset, node.end_col_offset)
    }


def _find_statement(source: str, line: int) -> range:
    spans = [
        range(node.lineno, max(line + 1, node.body[0].lineno))
        if hasattr(node, "body")
        else range(node.lineno, (node.end_lineno or 0) + 1)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.stmt | ast.ExceptHandler)
        and node.lineno <= line <= (node.end_lineno or 0)
    ]
    return max(spans, key=lambda span: span.start)
