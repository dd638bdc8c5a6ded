"""Deletes statements from generated cases. What is left is valid, and still terminates."""

import ast
import re
import warnings
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from yieldcheck.compare.constructs import find_constructs

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_MAX_ROUNDS = 3  # a deletion can bring a construct about, as when it leaves a yield unreachable
_MAX_CACHED = 512
_deletions: dict[object, tuple[str | None, frozenset[str]]] = {}
_STEP = re.compile(r"^ *(?:step\(|log\(.*\()", re.MULTILINE)


@lru_cache(maxsize=64)
def count_steps(driver: str) -> int:
    """Its calls of the probe's `step`, and of `log` on the result of a call."""
    return len(_STEP.findall(driver))


def count_statements(source: str) -> int:
    """Its lines, less the headers of blocks and what a deletion left."""
    return source.count("\n") - source.count(":\n") - source.count("pass\n")


def delete_constructs(
    source: str, names: frozenset[str], program: str = ""
) -> tuple[str | None, frozenset[str]]:
    """`source` without these constructs, or None if that fails, and those of them that it had.

    If `source` is a driver, `program` defines the classes and functions that it uses.
    """
    # Several programs share a driver, and mostly define alike the few names that it uses.
    used = tuple([summary for name, summary in _summarize_definitions(program) if name in source])
    if (key := (source, names, used)) not in _deletions:
        if len(_deletions) > _MAX_CACHED:
            _deletions.clear()
        _deletions[key] = _delete_constructs(source, names, _parse(program) if program else None)
    return _deletions[key]


@lru_cache(maxsize=16)
def _summarize_definitions(program: str) -> list[tuple[str, str]]:
    """Each top-level name, with a class's whole text or what precedes a function's name."""
    lines, tree = program.splitlines(), _parse(program)
    summaries = []
    for node in tree.body if tree else []:
        if isinstance(node, (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)):
            span = _get_line_range(node)
            if isinstance(node, ast.ClassDef):
                summary = "\n".join(lines[span[0] - 1 : span[-1]])
            else:
                summary = "\n".join(lines[span[0] - 1 : node.lineno]).partition(node.name)[0]
            summaries.append((node.name, node.name + summary))
    return summaries


def _delete_constructs(
    source: str, names: frozenset[str], program_tree: ast.Module | None
) -> tuple[str | None, frozenset[str]]:
    found: set[str] = set()
    for _ in range(_MAX_ROUNDS):
        if (tree := _parse(source)) is None:
            return (None if found else source), frozenset(found)
        occurrences = [each for each in find_constructs(tree, program_tree) if each[0] in names]
        if not occurrences:
            return source, frozenset(found)
        found.update(name for name, _ in occurrences)
        chosen = {statement for _, statement in occurrences}
        if any(isinstance(each, _SCOPES) for each in chosen.intersection(tree.body)):
            break  # the driver would end at its first use of that definition
        source = _replace_statements(source, tree, chosen | _find_aliases(tree, chosen))
    return None, frozenset(found)


def delete_lines(source: str, lines: Iterable[int]) -> str:
    """Without the innermost statement of top-level code at each of these lines."""
    if (tree := _parse(source)) is None:
        return ""
    statements = [(each, _get_line_range(each)) for each in _list_statements(tree.body)]
    chosen = set()
    for line in lines:
        if not (holders := [each for each, span in statements if line in span]):
            return ""
        chosen.add(holders[-1])
    return _replace_statements(source, tree, chosen)


def truncate_before(source: str, line: int) -> str:
    """The top-level statements that end before this line."""
    tree = _parse(source)
    ends = [_get_line_range(each)[-1] for each in tree.body] if tree else []
    end = max((each for each in ends if each < line), default=0)
    return "".join(source.splitlines(keepends=True)[:end])


@lru_cache(maxsize=128)
def _parse(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError:  # the case tests a refusal
        return None


def _find_aliases(tree: ast.Module, chosen: Collection[ast.stmt]) -> set[ast.stmt]:
    """Assignments in a class, such as `__iter__ = __await__`, of a method that is to go."""
    aliases: set[ast.stmt] = set()
    for body in (each.body for each in tree.body if isinstance(each, ast.ClassDef)):
        names = {getattr(statement, "name", None) for statement in body if statement in chosen}
        aliases.update(
            statement
            for statement in body
            if isinstance(statement, ast.Assign) and getattr(statement.value, "id", "") in names
        )
    return aliases


def _replace_statements(source: str, tree: ast.Module, chosen: Collection[ast.stmt]) -> str:
    lines = source.splitlines(keepends=True)
    classes = [_get_line_range(each) for each in tree.body if isinstance(each, ast.ClassDef)]
    outermost: list[ast.stmt] = []
    for statement in sorted(chosen, key=lambda each: (each.lineno, each.col_offset)):
        if not outermost or statement.lineno > _get_line_range(outermost[-1])[-1]:
            outermost.append(statement)
    for statement in reversed(outermost):
        span = _get_line_range(statement)
        is_in_class = any(statement.lineno in each for each in classes)
        margin = " " * statement.col_offset
        lines[span[0] - 1 : span[-1]] = [f"{margin}{_choose_replacement(statement, is_in_class)}\n"]
    return "".join(lines)


def _choose_replacement(statement: ast.stmt, is_in_class: bool) -> str:
    node_types = {type(node) for node in _walk_scope([statement])}
    if is_in_class and node_types & {ast.Raise, ast.Return}:
        return "raise KeyError(0)"  # an iterator's method must still be able to end a loop
    if node_types & {ast.Yield, ast.YieldFrom} and not _is_plain_yield(statement):
        return "yield 0"  # the function must stay a generator
    return "pass"


def _is_plain_yield(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Yield(ast.Constant(0))):
            return True
    return False


def _list_statements(block: list[ast.stmt]) -> list[ast.stmt]:
    """Outer ones first, without entering functions and classes."""
    statements = []
    for statement in block:
        statements.append(statement)
        if hasattr(statement, "body") and not isinstance(statement, _SCOPES):
            for holder in [statement, *getattr(statement, "handlers", ())]:
                for field in "body", "orelse", "finalbody":
                    statements += _list_statements(getattr(holder, field, []))
    return statements


def _walk_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Outer nodes first, without entering functions and classes."""
    for node in nodes:
        yield node
        if not isinstance(node, _SCOPES):
            yield from _walk_scope(ast.iter_child_nodes(node))


def _get_line_range(statement: ast.stmt) -> range:
    decorators = getattr(statement, "decorator_list", None)
    first: int = decorators[0].lineno if decorators else statement.lineno
    return range(first, (statement.end_lineno or first) + 1)
