"""Makes a script report each statement that it is about to run. No line changes its number."""

import ast
import warnings
from collections.abc import Iterator
from typing import NamedTuple

HOOK = "__step__"
END = 0
"""The line that is reported after the last statement."""

_HEADERS: dict[type[ast.AST], str] = {
    ast.If: "test",
    ast.While: "test",
    ast.For: "iter",
    ast.AsyncFor: "iter",
    ast.Match: "subject",
}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DECLARATIONS = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)


class Instrumented(NamedTuple):
    source: str
    tree: ast.Module
    """Of the original script."""
    driver_lines: list[int]
    """The reported lines that are outside every function."""


class _Insertion(NamedTuple):
    line: int
    column: int
    text: str


def instrument_script(source: str) -> Instrumented:
    """Raises what `ast.parse` does. Lines must end in "\\n" alone."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    insertions: list[_Insertion] = []
    driver_lines = {END}
    for statement, in_function in _walk_statements(tree, False):
        added = _plan_insertions(statement)
        insertions += added
        if added and not in_function:
            driver_lines.add(statement.lineno)
    lines = [bytearray(line) for line in source.encode().split(b"\n")]  # columns count bytes
    for line, column, text in sorted(insertions, reverse=True):
        lines[line - 1][column:column] = text.encode()
    instrumented = b"\n".join(lines).decode() + f"\n{HOOK}({END})\n"
    return Instrumented(instrumented, tree, sorted(driver_lines))


def _walk_statements(node: ast.AST, in_function: bool) -> Iterator[tuple[ast.stmt, bool]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt) and not isinstance(node, ast.ClassDef):
            yield child, in_function
        if not isinstance(child, ast.expr):
            yield from _walk_statements(child, in_function or isinstance(child, _FUNCTIONS))


def _plan_insertions(statement: ast.stmt) -> list[_Insertion]:
    call = f"{HOOK}({statement.lineno})"
    if isinstance(statement, ast.With | ast.AsyncWith):
        header = statement.items[0].context_expr
    elif type(statement) in _HEADERS:
        header = getattr(statement, _HEADERS[type(statement)])
    elif hasattr(statement, "body") or _is_declaration(statement):
        return []
    else:
        return [_Insertion(statement.lineno, statement.col_offset, f"{call}; ")]
    # Nothing may precede a compound statement on its line, so the call goes inside it.
    assert header.end_lineno and header.end_col_offset
    return [
        _Insertion(header.lineno, header.col_offset, f" {call} or ("),
        _Insertion(header.end_lineno, header.end_col_offset, ")"),
    ]


def _is_declaration(statement: ast.stmt) -> bool:
    """It gets no step. A docstring or a `__future__` import must also stay first."""
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, _DECLARATIONS)
