"""Which operation met which generator in which state.

Asking for a state can change behaviour, so the compared run never does. The oracle runs the case
again, rewritten to call the probe's `seen` before each operation.
"""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from yieldcheck.compare.constructs import map_parents
from yieldcheck.model.case import Case
from yieldcheck.sides.side import NotedOperation, Side

ERROR = "error"
OPERATIONS = ("next", "send", "throw", "close", "anext", "asend", "athrow", "aclose")

_METHODS = {"__next__", "__anext__", *OPERATIONS} - {"next", "anext"}
_ITERATION_COUNT = re.compile(r"(?<=[ (])[1-9]\d{2,}(?=\))")
_CONSUMERS = frozenset(
    {"next", "anext", "list", "tuple", "set", "dict", "any", "all", "sum", "max", "min", "sorted"}
)

# Passes each error that has a message, and so is the interpreter's own, through `seen`. The batch
# has its process to itself, so nothing needs to switch this off.
_ERROR_WATCHER = f"""
import sys
def note_error(code, offset, error):
    text = error.args[0] if error.args else None
    if type(text) is str and " " in text and code.co_name != "watch":
        text = type(error).__name__ + ": " + text[:200]
        seen((None for _ in ()), "{ERROR}:" + text.encode(errors="replace").hex())
sys.monitoring.use_tool_id(3, "yieldcheck")
sys.monitoring.register_callback(3, sys.monitoring.events.RAISE, note_error)
sys.monitoring.set_events(3, sys.monitoring.events.RAISE)
"""
_WATCH_ERRORS = (
    "hasattr(__import__('sys'), 'monitoring') and (__import__('sys').monitoring.get_tool(3) "
    f"or exec({_ERROR_WATCHER!r}, {{'seen': seen}}))\n"
)


class Operation(NamedTuple):
    name: str
    """ERROR, or one of OPERATIONS. `send(None)` and every form of iteration are `next`."""
    kind: str
    state: str
    """Empty for an awaitable. For an ERROR, its type and message."""
    event_index: int
    """How many events came before it."""
    line: int
    """The line of the case's top-level code that was running."""


def find_operations(
    side: Side, cases: Sequence[Case], *, with_errors: bool = False
) -> list[list[Operation]]:
    """What each case does to its generators on `side`, in order.

    `with_errors` adds each error that the interpreter raises, if `side` has `sys.monitoring`.
    """
    prelude = _WATCH_ERRORS * with_errors
    instrumented = [
        Case(prelude + _instrument(case.program), _instrument(case.driver)) for case in cases
    ]
    return [list(_parse_notes(notes, with_errors)) for notes in side.run_noting(instrumented)]


def _parse_notes(notes: Iterable[NotedOperation], added_lines: int) -> Iterator[Operation]:
    for name, kind, state, event_index, line in notes:
        name, _, message = name.strip("_").partition(":")
        if name == ERROR:
            kind, state = "", bytes.fromhex(message).decode()
        if name in OPERATIONS or name == ERROR:
            yield Operation(name, kind, state, event_index, line - added_lines)


@lru_cache(maxsize=512)
def _instrument(source: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except SyntaxError:  # the case tests a refusal
        return source
    # A hot loop repeats its operations, and is slow to watch. The text keeps its length.
    source = _ITERATION_COUNT.sub(lambda count: "2".rjust(len(count[0])), source)
    data = source.encode()  # columns count bytes
    line_starts = [0, 0, *accumulate(map(len, data.splitlines(keepends=True)))]
    insertions: list[tuple[int, bytes]] = []
    for subject, operation in _find_subjects(tree):
        assert subject.end_lineno is not None and subject.end_col_offset is not None
        insertions += [
            (line_starts[subject.lineno] + subject.col_offset, b"seen(("),
            (line_starts[subject.end_lineno] + subject.end_col_offset, f"), {operation})".encode()),
        ]
    for offset, text in sorted(insertions, reverse=True):
        data = data[:offset] + text + data[offset:]
    return data.decode()


def _find_subjects(tree: ast.Module) -> Iterator[tuple[ast.expr, str]]:
    """Each expression that may be operated on, with source text that gives the operation."""
    for node in map_parents(tree):
        match node:
            case ast.Call(ast.Attribute(subject, method), arguments) if method in _METHODS:
                match method, arguments:
                    case "send" | "asend", [ast.Constant(None)]:
                        method = method.replace("send", "next")
                yield subject, repr(method)
            case ast.Call(ast.Call(ast.Name("getattr"), [subject, ast.Name(variable)])):
                yield subject, variable
            case ast.Call(ast.Name(function), [ast.Name() as subject, *_]) if (
                function in _CONSUMERS
            ):
                yield subject, repr("anext" if function == "anext" else "next")
            case (
                ast.AsyncFor(iter=ast.Name() as subject)
                | ast.comprehension(iter=ast.Name() as subject, is_async=1)
            ):
                yield subject, repr("anext")
            case (
                ast.For(iter=ast.Name() as subject)
                | ast.comprehension(iter=ast.Name() as subject)
                | ast.YieldFrom(ast.Name() as subject)
                | ast.Await(ast.Name() as subject)
                | ast.Starred(ast.Name() as subject, ast.Load())
                | ast.Assign([ast.Tuple()], ast.Name() as subject)
            ):
                yield subject, repr("next")
