"""Names and quotes parts of a reproducer."""

import ast
from itertools import pairwise

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.reduce.edits import FUNCTIONS, Source
from yieldcheck.triage.header import HEADER_LINE_COUNT
from yieldcheck.triage.locating import Location, Node, is_operation_call
from yieldcheck.triage.titles import (
    abbreviate,
)

MAX_QUOTE_LENGTH, _MAX_LINE_LENGTH = 40, 22


def quote_node(source: Source, node: Node) -> str:
    text = source.get_text(node)
    if hasattr(node, "body") and not isinstance(node, ast.expr):
        text = text.partition(":\n")[0]
    return f"`{abbreviate(' '.join(text.split()), MAX_QUOTE_LENGTH)}`"


def quote_line(script: str, number: int, length: int = _MAX_LINE_LENGTH) -> str:
    """`number` counts the header's lines too."""
    lines = dict(enumerate(script.splitlines(), HEADER_LINE_COUNT + 1))
    return f"`{abbreviate(lines.get(number, '').strip().removesuffix(':'), length)}`"


def quote_message(location: Location) -> str:
    """Where one side raises, its message tells what rule is at stake."""
    steps = [each[0] for each in (location.expected, location.actual) if each[0].kind == "error"]
    return f' ("{steps[0].message}")' if len(steps) == 1 and " " in steps[0].message else ""


def find_function(location: Location, node: Node) -> ast.FunctionDef | ast.AsyncFunctionDef | None:
    ancestors = location.source.find_ancestors(node)
    return next((each for each in ancestors if isinstance(each, FUNCTIONS)), None)


def find_guard(source: Source, node: Node) -> ast.Try | None:
    """The driver's try statement, if `node` only prints the exception that it caught."""
    ancestors = list(source.find_ancestors(node))
    is_printed = "print" in map(get_called_name, [node, *ancestors[:1]])
    if is_printed and not is_operation_call(node):
        for handler, statement in pairwise(ancestors[:4]):
            if isinstance(handler, ast.ExceptHandler) and isinstance(statement, ast.Try):
                return statement if handler.name and not statement.col_offset else None
    return None


def name_enclosing_handler(source: Source, node: Node) -> str:
    """The block in which an exception is being handled at `node`, beside a guard's."""
    for child, parent in pairwise([node, *source.find_ancestors(node)]):
        if isinstance(parent, ast.ExceptHandler) and not find_guard(source, node):
            return "an except block"
        if child in getattr(parent, "finalbody", ()):
            return "a finally block"
    return ""
