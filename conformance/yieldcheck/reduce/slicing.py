"""Cuts most of a case at once: all that the oracle's run up to one event does not depend on."""

import ast
import re
from collections.abc import Iterator

from yieldcheck.compare.constructs import parse_source
from yieldcheck.compare.definitions import get_called_name
from yieldcheck.model.case import Case
from yieldcheck.reduce.edits import (
    DEFINITIONS,
    FUNCTIONS,
    Source,
    remove_unused_definitions,
    unparse_compactly,
)
from yieldcheck.reduce.protected import ITERATION_METHODS, is_guard
from yieldcheck.reduce.scheduler import Search, request_traces
from yieldcheck.sides.side import Side

_MARKER = "log '@' "
_DECLARATIONS = (*DEFINITIONS, ast.Import, ast.ImportFrom)
_OBSERVATION = re.compile(r"(log|look|look_frame|handling)\([\w\"., ]*(exc_info\(\))?\)")
_MAX_DETAIL_COUNT = 12  # events that one observation records
_STEP_COUNTS = (1, 3, None)  # how many of the driver's last statements stay, besides assignments

type _Coverage = dict[int, int]
"""By the line of each statement that ran, how many events lie between it and the one sliced for."""


def slice_case(side: Side, text: str, event_index: int) -> Search[list[str]]:
    """Cases that may still have event `event_index` of `text`'s trace, the shortest first."""
    source = Source(text)
    (trace,) = yield from request_traces(side, [Case.split(_add_markers(source))])
    coverage: _Coverage = {}
    distance = event_index
    for event in trace.split("\n"):
        if event.startswith(_MARKER):
            coverage[int(event.removeprefix(_MARKER))] = distance
        elif (distance := distance - 1) < 0:
            break
    program = Case.split(text).program
    programs = [_Pruner(coverage, flattens).prune_program(program) for flattens in (True, False)]
    drivers = list(_slice_driver(source, program.count("\n"), coverage))
    texts = [pruned + driver for pruned in programs for driver in drivers]
    texts += [program + driver for driver in drivers[-2:]]
    return sorted(dict.fromkeys(map(remove_unused_definitions, texts)), key=len)


def _add_markers(source: Source) -> str:
    lines = source.lines.copy()
    for node in source.nodes:
        if isinstance(node, ast.stmt) and not isinstance(node, _DECLARATIONS):
            line, margin = source.lines[node.lineno - 1], " " * node.col_offset
            if line.startswith(margin) and not line.lstrip().startswith("elif"):
                lines[node.lineno - 1] = f"{margin}log('@', {node.lineno})\n{line}"
    return "".join(lines)


class _Pruner:
    """Deletes the statements that did not run."""

    def __init__(self, coverage: _Coverage, flattens: bool) -> None:
        """With `flattens`, also earlier observations, and clauses whose alternative did not run."""
        self._coverage = coverage
        self._flattens = flattens

    def prune_program(self, program: str) -> str:
        tree = parse_source(program)
        tree.body = self.prune_block(tree.body)
        text = unparse_compactly(tree).lstrip("\n")
        for method in re.findall(r"(?m)^    def ([a-z]\w*)\(", text) * self._flattens:
            if f".{method}" not in text:
                text = re.sub(
                    rf"(?:    @.*\n)*    def {method}\(.*\n(?:     .*\n)*", "    pass\n", text
                )
        return Source(text).apply_edits([])

    def prune_block(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return [each for node in block for each in self._prune_statement(node)]

    def _prune_statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, FUNCTIONS) and node.name in ITERATION_METHODS:
            return [node]
        if not isinstance(node, _DECLARATIONS) and not self._has_run(node):
            return []
        if self._flattens and self._is_earlier_observation(node):
            return []
        was_generator = isinstance(node, FUNCTIONS) and _has_yield(node)
        handlers = getattr(node, "handlers", [])
        is_idle = not any(map(self._has_run, [*handlers, *getattr(node, "finalbody", [])]))
        for owner in node, *handlers, *getattr(node, "cases", []):
            for field in "body", "orelse", "finalbody":
                if (block := getattr(owner, field, None)) and not is_guard(owner):
                    setattr(owner, field, self.prune_block(block) or [ast.Pass()])
        if was_generator and isinstance(node, FUNCTIONS) and not _has_yield(node):
            node.body.append(ast.Expr(ast.Yield()))
        if self._flattens and isinstance(node, ast.Try) and is_idle:
            return node.body + node.orelse
        return [node]

    def _has_run(self, node: ast.stmt | ast.ExceptHandler) -> bool:
        lines = range(node.lineno, (node.end_lineno or 0) + 1)
        return not self._coverage.keys().isdisjoint(lines)

    def _is_earlier_observation(self, node: ast.stmt) -> bool:
        if not (name := get_called_name(node)):
            return False
        is_earlier = self._coverage[node.lineno] > (0 if name == "log" else _MAX_DETAIL_COUNT)
        return is_earlier and bool(_OBSERVATION.fullmatch(unparse_compactly(node).rstrip()))


def _has_yield(node: ast.AST) -> bool:
    return any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in ast.walk(node))


def _slice_driver(source: Source, program_length: int, coverage: _Coverage) -> Iterator[str]:
    """Ever more careful cuts. The last only drops the statements that had not yet run."""
    last_line = max(coverage, default=0)
    driver = [node for node in source.tree.body if program_length < node.lineno <= last_line]
    executed = [node for node in driver if not isinstance(node, _DECLARATIONS)]
    variables = {name for node in executed for name in _find_names(node, ast.Store)} - {"_"}
    top_level_lines = {
        line for node in executed for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }
    function_text = "".join(source.lines[line - 1] for line in coverage.keys() - top_level_lines)
    shared_names = variables.intersection(re.findall(r"\w+", function_text))
    related = _find_related(executed, variables, shared_names)
    steps = [node for node in related if not _find_names(node, ast.Store) & variables]

    def get_text(node: ast.stmt) -> str:
        match node:
            case ast.Try(body, [handler], [], []) if node is not related[-1]:
                if handler.body[0].lineno not in coverage:
                    return source.get_block(body)
        return source.get_block([node])

    for count in _STEP_COUNTS:
        dropped = {*executed} - {*related} | {*(steps[:-count] if count else ())}
        yield "".join(get_text(node) for node in driver if node not in dropped)
    yield "".join(source.get_block([node]) for node in driver)


def _find_related(
    statements: list[ast.stmt], variables: set[str], shared_names: set[str]
) -> list[ast.stmt]:
    """Those that touch the last one's objects, or those in `shared_names`, which functions use."""
    groups: dict[str, set[ast.stmt]] = {}
    """By variable, the statements that have touched its object, or one made from that."""
    last_group: set[ast.stmt] = set()
    for node in statements:
        stored, loaded = (_find_names(node, each) & variables for each in (ast.Store, ast.Load))
        loaded |= shared_names if node is statements[-1] else stored & shared_names
        touched = [groups[name] for name in loaded if name in groups]
        last_group, ids = {node}.union(*touched), set(map(id, touched))
        groups = {name: last_group if id(each) in ids else each for name, each in groups.items()}
        # `a = b = None` gives the variables nothing in common.
        is_placeholder = isinstance(getattr(node, "value", None), ast.Constant)
        groups |= {name: {node} if is_placeholder else last_group for name in stored}
    return [node for node in statements if node in last_group]


def _find_names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {
        each.id
        for each in ast.walk(node)
        if isinstance(each, ast.Name) and isinstance(each.ctx, context)
    }
