"""Passes that move code out of a definition, so that a generator remains only if it is needed."""

import ast
import copy
import re
from collections.abc import Iterator
from itertools import count
from textwrap import indent

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.reduce.edits import (
    DEFINITIONS,
    FUNCTIONS,
    Edit,
    Source,
    guard_block,
    unparse_compactly,
)
from yieldcheck.reduce.protected import PROBE_CALLS, find_editable_blocks


def inline_calls(source: Source) -> Iterator[Edit]:
    """A statement that calls or delegates to a function becomes that function's body."""
    functions = {node.name: node for node in source.tree.body if isinstance(node, FUNCTIONS)}
    for block in find_editable_blocks(source):
        for statement in block:
            if not isinstance(statement, (ast.Expr, ast.Return, ast.For, ast.AsyncFor)):
                continue
            for name in dict.fromkeys(map(get_called_name, ast.walk(statement))):
                function = functions.get(name)
                if function and (function.end_lineno or 0) < statement.lineno:
                    body = source.get_block(function.body)
                    needs_yield = "yield" in source.get_text(statement) and "yield" not in body
                    yield source.replace_statements([statement], body + "yield\n" * needs_yield)


def extract_functions(source: Source) -> Iterator[Edit]:
    """A method or a nested function moves to the top level, and is called in place of its owner."""
    for function in source.nodes:
        if not isinstance(function, FUNCTIONS) or not function.col_offset:
            continue
        body = source.get_block(function.body)
        owner = [function, *source.find_ancestors(function)][-2]
        if not isinstance(owner, DEFINITIONS) or re.search(r"\b(self|cls|super)\b", body):
            continue
        name = next(each for n in count() if (each := f"extracted{n}") not in source.text)
        keyword = "async def" if isinstance(function, ast.AsyncFunctionDef) else "def"
        definition = f"{keyword} {name}():\n{indent(body, '    ')}"
        uses = [
            _extend_to_call(source, node)
            for node in source.nodes
            if isinstance(node, ast.Name) and node.id == owner.name
        ]
        edits = [source.replace_node(use, f"{name}()") for use in uses]
        block = definition + source.get_block([owner])
        is_implicit = function.name.startswith("__") and function.name != "__call__"
        if uses and (not is_implicit or re.search("yield|await", body)):
            yield source.combine_edits([source.replace_statements([owner], block), *edits])


def _extend_to_call(source: Source, node: ast.expr) -> ast.expr:
    """From `Owner` to all of `Owner().method(1)`."""
    match parent := source.parents[node]:
        case ast.Call(inner) | ast.Attribute(inner) if inner is node:
            return _extend_to_call(source, parent)
    return node


def hoist_bodies(source: Source) -> Iterator[Edit]:
    """A function's body, without its yields, runs in place of all that used the function."""
    for function in source.nodes:
        if not isinstance(function, FUNCTIONS):
            continue
        *_, definition, _ = function, *source.find_ancestors(function)
        if not isinstance(definition, DEFINITIONS):
            continue
        dependents = _find_dependents(source, definition)
        remainder = source.apply_edits(source.replace_statements([each], "") for each in dependents)
        parameters = reversed(function.args.args)
        bindings = "".join(
            f"{parameter.arg} = {source.get_text(default)}\n"
            for parameter, default in zip(parameters, function.args.defaults[::-1], strict=False)
        )
        module = _YieldRemover().visit(ast.Module(copy.deepcopy(function.body), []))
        body = bindings + unparse_compactly(module)
        yield source.replace_all(remainder + body)
        yield source.replace_all(remainder + guard_block(body))
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in ast.walk(function)):
            # A compiler compiles only the definitions, and `return` needs a function.
            plain_function = f"def function():\n{indent(body, '    ')}"
            yield source.replace_all(remainder + plain_function + guard_block("log(function())"))


def hoist_observations(source: Source) -> Iterator[Edit]:
    """A call of the probe in a definition moves to the end of the driver."""
    for node in source.nodes:
        if isinstance(node, ast.Expr) and node.col_offset and get_called_name(node) in PROBE_CALLS:
            text = source.get_block([node])
            if not re.fullmatch(r"log\(\d+\)\n", text):
                remainder = source.apply_edits([source.replace_statements([node], "pass")])
                yield source.replace_all(remainder + text)


def isolate_statements(source: Source) -> list[str]:
    """For each statement, a program whose one function holds only it. The shortest come first.

    It suits a failure to compile, which needs no driver and seldom more than one statement.
    """
    texts = set()
    for block in find_editable_blocks(source):
        for statement in block:
            scopes = [
                node
                for node in (statement, *source.find_ancestors(statement))
                if isinstance(node, DEFINITIONS)
            ]
            if not scopes:
                continue
            text = source.get_block([statement])
            for scope in scopes[scopes[0] is statement :]:
                is_generator = isinstance(scope, FUNCTIONS) and "yield" in source.get_text(scope)
                text += "yield\n" * (is_generator and "yield" not in text)
                text = source.lines[scope.lineno - 1].lstrip() + indent(text, "    ")
            texts.add(_declare_globals(source, text))
    return sorted(texts, key=lambda text: (len(text), text))


def _declare_globals(source: Source, text: str) -> str:
    """`text` with a placeholder for each global of `source` that it uses."""
    words = set(re.findall(r"\w+", text)) - set(re.findall(r"^(?:async )?\w+ (\w+)", text))
    imports = [
        source.get_block([node])
        for node in source.tree.body
        if isinstance(node, ast.Import) and node.names[0].name in words
    ]
    names = sorted(words & {name for node in source.tree.body for name in _find_bound_names(node)})
    return "".join([*imports, text, *(f"{name} = None\n" for name in names)])


def _find_dependents(source: Source, definition: ast.stmt) -> list[ast.stmt]:
    """`definition`, and the top-level statements that use it, directly or not."""
    names = _find_bound_names(definition)
    dependents = [definition]
    for statement in source.tree.body[source.tree.body.index(definition) + 1 :]:
        if any(isinstance(node, ast.Name) and node.id in names for node in ast.walk(statement)):
            dependents.append(statement)
            names |= _find_bound_names(statement)
    return dependents


def _find_bound_names(statement: ast.stmt) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    return {
        node.id
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }


class _YieldRemover(ast.NodeTransformer):
    """A yield becomes a log, so that the order of evaluation still shows."""

    def __init__(self) -> None:
        self._yield_count = 0

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        self._yield_count += 1
        is_arbitrary = node.value is None or isinstance(node.value, ast.Constant)
        value = node.value if node.value and not is_arbitrary else ast.Constant(self._yield_count)
        return ast.Call(ast.Name("log"), [value])

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        return ast.Call(ast.Name("list"), [node.value])
