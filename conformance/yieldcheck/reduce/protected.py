"""What no edit may touch: the parts that make a case terminate, and those that the probe needs."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.portable.probe import PROBE_FUNCTIONS
from yieldcheck.reduce.edits import FUNCTIONS, Source

FIXED_CALLS = frozenset({"keep", "drop", "range", "case_line"})
PROBE_CALLS = frozenset({*PROBE_FUNCTIONS, "print"}) - FIXED_CALLS
ITERATION_METHODS = ("__next__", "__anext__", "__getitem__")
"""The last statement of each ends the iteration."""

_DEFINED_NAME = re.compile(r"\b(?:def|class|import) (\w+)|^(\w+) = ", re.MULTILINE)
_BOUND_NAME = re.compile(r"\b(?:def|class|import|as|for) (\w+)|(\w+) ?=(?!=)")
_UNJOINED_THREAD = re.compile(r"\b(\w+)\.start\(\)(?!\n *\1\.join\(\)\n)")


def is_guard(node: ast.AST) -> bool:
    """Whether `node` is the driver's handler that records what a statement raised."""
    return (
        isinstance(node, ast.ExceptHandler)
        and not node.col_offset
        and len(node.body) == 1
        and get_called_name(node.body[0]) in ("caught", "print")
    )


@lru_cache(maxsize=32)
def find_editable_nodes(source: Source) -> list[ast.AST]:
    fixed_trees: list[ast.AST] = []
    fixed_nodes: set[ast.AST] = set()
    for node in source.nodes:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() if node.name in ITERATION_METHODS:
                fixed_trees.append(node.body[-1])
            case ast.FunctionDef() if _is_shim(node):
                fixed_trees.append(node)
            case ast.While(test):
                fixed_trees.append(test)
            case ast.ExceptHandler() if is_guard(node):
                fixed_trees.append(node)
            case ast.For(iter=ast.Attribute()):  # it consumes an iterator that bounds the calls
                fixed_nodes.add(node)
            case ast.Assign([ast.Attribute(), *_], ast.Call(ast.Name("iter")) as iterator):
                fixed_nodes.add(iterator)
            case ast.Attribute(value, "__class__"):  # other types' names are not portable
                fixed_nodes.add(value)
            case ast.JoinedStr(parts) | ast.TemplateStr(parts):
                fixed_nodes.update(parts)
            case ast.Call(ast.Name("drop" | "range" | "handling" | "case_line"), arguments):
                fixed_trees += arguments
    fixed_nodes.update(inner for node in fixed_trees for inner in ast.walk(node))
    return [node for node in source.nodes if node not in fixed_nodes]


def _is_shim(node: ast.AST) -> bool:
    """Whether `node` is a function that takes another route on a side that has an extension."""
    match node:
        case ast.FunctionDef(body=[ast.If(ast.Call(ast.Name("hasattr"))), *_]):
            return True
    return False


def find_editable_blocks(source: Source) -> Iterator[list[ast.stmt]]:
    shims = {inner for node in source.tree.body if _is_shim(node) for inner in ast.walk(node)}
    for node in source.nodes:
        if not isinstance(node, ast.expr) and not is_guard(node) and node not in shims:
            for field in "body", "orelse", "finalbody":
                if block := getattr(node, field, None):
                    ends_iteration = isinstance(node, FUNCTIONS) and node.name in ITERATION_METHODS
                    yield block[:-1] if ends_iteration else block


def is_well_formed(text: str, original: str) -> bool:
    """Whether `text` still defines what it uses of `original`'s names, and joins its threads."""
    removed_names = _find_names(_DEFINED_NAME, original) - _find_names(_BOUND_NAME, text)
    if any(re.search(rf"(?<![.\w\"]){name}\b", text) for name in removed_names if name in text):
        return False
    return ".start()" not in text or not _UNJOINED_THREAD.search(text)


@lru_cache(maxsize=64)
def _find_names(pattern: re.Pattern[str], text: str) -> frozenset[str]:
    return frozenset(first or second for first, second in pattern.findall(text))


def keep_all_objects(text: str) -> str:
    """The case with `keep` round each call and generator expression, so that nothing is freed."""
    source = Source(text)
    spans = [
        source.get_span(node)
        for node in source.nodes
        if isinstance(node, ast.GeneratorExp)
        or (isinstance(node, ast.Call) and get_called_name(node) not in PROBE_CALLS | FIXED_CALLS)
    ]
    insertions = [(start, "(keep(") for start, _ in spans] + [(stop, "))") for _, stop in spans]
    for offset, insertion in sorted(insertions, key=lambda each: (-each[0], each[1])):
        text = text[:offset] + insertion + text[offset:]
    return text
