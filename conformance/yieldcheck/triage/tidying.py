"""Passes for a plain script: they remove what only the probe's way of recording needed."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.model.case import Case
from yieldcheck.reduce.edits import Edit, Source, unparse_compactly
from yieldcheck.reduce.protected import find_editable_blocks


def remove_scaffolding(source: Source) -> Iterator[Edit]:
    """Guards round steps that never raise, unused names, and redundant parentheses."""
    for node in source.nodes:
        match node:
            case ast.Try(body, [handler], [], []) if get_called_name(handler.body[0]) == "print":
                if not node.col_offset or get_called_name(body[0]) == "print":
                    yield source.replace_statements([node], source.get_block(body))
            case ast.ExceptHandler(ast.expr() as caught, str(name), body):
                if name not in source.get_block(body):
                    header = f"{' ' * node.col_offset}except {source.get_text(caught)}:\n"
                    yield source.replace_lines(node.lineno, node.lineno, header)
            case ast.Import([alias]) if source.text.count(alias.name) == 1:
                yield source.replace_statements([node], "pass")
    for block in find_editable_blocks(source):
        for statement in block:
            if statement.lineno == statement.end_lineno and not hasattr(statement, "body"):
                yield source.replace_statements([statement], unparse_compactly(statement))


def remove_prints(source: Source) -> Iterator[Edit]:
    """A step that only prepares the difference need not print, and one call can exhaust."""
    for statement, following in pairwise(source.tree.body):
        if source.get_text(statement) == source.get_text(following).replace("list(", "next(", 1):
            yield source.replace_statements([statement], "pass")
    for node in source.nodes:
        match node:
            case ast.Expr(ast.Call(ast.Name("print"), [ast.Name() | ast.Attribute()])):
                yield source.replace_statements([node], "pass")
            case ast.Expr(ast.Call(ast.Name("print"), [argument])) if not isinstance(
                argument, ast.Constant
            ):
                yield source.replace_statements([node], source.get_text(argument))
            case ast.Try([ast.Expr(ast.Call(ast.Name("print"), [call]) | call)], [_], [], []) if (
                isinstance(call, ast.Call) and get_called_name(call) == "next" and call.args
            ):
                iterator = source.get_text(call.args[0])
                yield source.replace_statements([node], f"list({iterator})")
                yield source.replace_statements([node], f"next({iterator}, None)")


def inline_variables(source: Source) -> Iterator[Edit]:
    """A global that only the driver reads, and only once."""
    for statement in source.tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                uses = [
                    node
                    for node in source.nodes
                    if isinstance(node, ast.Name)
                    and node.id == name
                    and node.lineno > statement.lineno
                ]
                is_shared = re.search(rf"\b{name}\b", Case.split(source.text).program)
                if len(uses) == 1 and isinstance(uses[0].ctx, ast.Load) and not is_shared:
                    inlined = source.replace_node(uses[0], source.get_operand(value))
                    deletion = source.replace_statements([statement], "")
                    yield source.combine_edits([deletion, inlined])
