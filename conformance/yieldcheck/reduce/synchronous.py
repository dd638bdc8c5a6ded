"""Coroutines and async generators share their machinery with generators, and so its faults."""

import ast
import re
from collections.abc import Iterator

from yieldcheck.compare.constructs import parse_source
from yieldcheck.reduce.edits import Edit, Source, unparse_compactly

_ASYNC_METHODS = {"__anext__": "__next__", "asend": "send", "athrow": "throw", "aclose": "close"}
_ASYNC_WORDS = re.compile(r"\basync |(?<=\bStop)Async|(?<=\b__)a(?=enter|exit|iter|next)")
_FIRST_STEP = re.compile(r"^( *step\(\w+, ).*\n", re.MULTILINE)


def convert_to_generators(source: Source) -> Iterator[Edit]:
    """The same case with generators only."""
    if "async " not in source.text:
        return
    for delegates in True, False:
        converter = _Converter(delegates)
        tree = ast.fix_missing_locations(converter.visit(parse_source(source.text)))
        text = _ASYNC_WORDS.sub("", unparse_compactly(tree)).replace("__await__", "__iter__")
        yield source.replace_all(text)
        if converter.has_added_yield:  # which takes one more step
            yield source.replace_all(_FIRST_STEP.sub(r'\1"__next__")\n\g<0>', text, count=1))


class _Converter(ast.NodeTransformer):
    def __init__(self, delegates: bool) -> None:
        """With `delegates`, `await` becomes `yield from`, and otherwise a bare `yield`."""
        self.has_added_yield = False
        self._delegates = delegates
        self._pending_calls: dict[str, list[ast.expr]] = {}
        """By the variable that holds an awaitable, the method and arguments that made it."""

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        self.generic_visit(node)
        yields = any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in ast.walk(node))
        if not yields and not node.name.startswith("__"):
            node.body.append(ast.Expr(ast.Yield()))
            self.has_added_yield = True
        return node

    def visit_Await(self, node: ast.Await) -> ast.AST:
        self.generic_visit(node)
        return ast.YieldFrom(node.value) if self._delegates else ast.Yield()

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        node.attr = re.sub(r"^(?:cr|ag)_", "gi_", node.attr).replace("gi_await", "gi_yieldfrom")
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.value:
            case ast.Call(ast.Name("keep"), [call]) | call:
                pass
        match node.targets[-1], call:
            case ast.Name(name), ast.Call(ast.Attribute(subject, method), arguments) if (
                method in _ASYNC_METHODS
            ):
                self._pending_calls[name] = [ast.Constant(_ASYNC_METHODS[method]), *arguments]
                node.value = subject
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(
                ast.Name("step"),
                [ast.Name(name) as subject, ast.Constant("send"), ast.Constant(None)]
                | [ast.Name(name) as subject, ast.Constant("__next__")],
            ):
                node.args = [subject, *self._pending_calls.pop(name, [ast.Constant("__next__")])]
            case ast.Call(
                ast.Attribute(ast.Call(ast.Attribute(subject, method), arguments), "send")
            ) if method in _ASYNC_METHODS:
                node = ast.Call(ast.Attribute(subject, _ASYNC_METHODS[method]), arguments)
            case ast.Call(ast.Attribute(subject, "__await__" | "__anext__")):
                return self.generic_visit(subject)
        return self.generic_visit(node)
