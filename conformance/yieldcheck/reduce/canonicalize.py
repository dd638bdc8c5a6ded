"""Passes that substitute the canonical choice, so that one cause reduces to one form.

`next` precedes `send`, `finally` precedes `except` and `with`, KeyError precedes other exceptions.
"""

import ast
import builtins
import re
from collections.abc import Iterator
from textwrap import indent

from yieldcheck.compare.definitions import get_called_name, is_literal, unwrap_keep
from yieldcheck.reduce.cutting import find_driver_variables
from yieldcheck.reduce.edits import DEFINITIONS, FUNCTIONS, Edit, Source, unparse_compactly
from yieldcheck.reduce.protected import (
    ITERATION_METHODS,
    PROBE_CALLS,
    find_editable_blocks,
    find_editable_nodes,
)

_ERROR = "KeyError(1)"
_CANONICAL_ERROR = re.compile(r"KeyError\(\d*\)")
_BUILTIN_ERRORS = frozenset(
    name
    for name, value in vars(builtins).items()
    if isinstance(value, type) and issubclass(value, BaseException)
)
_GENERATOR_BODIES = ("yield\n", "yield\nyield\n", "try:\n    yield\nfinally:\n    log(0)\n")
_CONSUMERS = ("tuple", "set", "any", "all", "sum", "max", "min", "sorted")


def canonicalize_operations(source: Source) -> Iterator[Edit]:
    for node in find_editable_nodes(source):
        match node:
            case ast.Call(ast.Name("step"), [subject, ast.Constant(str(method)), *arguments]):
                prefix = f"step({source.get_text(subject)}, "
                for name, argument in _find_simpler_operations(source, method, arguments):
                    yield source.replace_node(
                        node, f'{prefix}"{name}"{argument and ", "}{argument})'
                    )
                statement = source.parents[node]
                if method in ("throw", "close") and isinstance(statement, ast.Expr):
                    # It may be there only to finish the generator.
                    yield source.replace_statements([statement], f'{prefix}"__next__")\n' * 2)
            case ast.Call(ast.Attribute(subject, method), arguments):
                operand = source.get_operand(subject)
                for name, argument in _find_simpler_operations(source, method, arguments):
                    call = f"{operand}.{name}({argument})"
                    yield source.replace_node(
                        node, f"next({operand})" * (name == "__next__") or call
                    )
                if method == "__await__":
                    yield source.replace_node(node, operand)
            case ast.Call(ast.Name(name) as function) if name in _CONSUMERS:
                yield source.replace_node(function, "list")
            case ast.Call(ast.Name("anext"), [subject]):
                yield source.replace_node(node, f"{source.get_operand(subject)}.__anext__()")


def _find_simpler_operations(
    source: Source, method: str, arguments: list[ast.expr]
) -> Iterator[tuple[str, str]]:
    """Each as a method and its argument."""
    argument = ", ".join(map(source.get_text, arguments))
    is_async = method in ("asend", "athrow", "aclose")
    prefix, operation = ("a", method[1:]) if is_async else ("", method)
    if operation not in ("send", "throw", "close"):
        return
    yield f"__{prefix}next__", ""
    if not is_async:
        yield "send", "None"
    if operation != "send" and not _CANONICAL_ERROR.fullmatch(argument):
        yield f"{prefix}throw", _ERROR
    if operation == "throw" and argument.startswith("GeneratorExit"):
        yield f"{prefix}close", ""


def convert_to_steps(source: Source) -> Iterator[Edit]:
    """Whatever drives a generator, or releases it, becomes a step."""
    variables = find_driver_variables(source)
    assigned: set[str] = set()
    for block in find_editable_blocks(source):
        for statement in block:
            if isinstance(statement, ast.Assign) and not statement.col_offset:
                targets = {node.id for node in statement.targets if isinstance(node, ast.Name)}
                for name in sorted(targets & assigned):
                    yield source.replace_statements([statement], f'step({name}, "close")')
                assigned |= targets
            if isinstance(statement, DEFINITIONS) or get_called_name(statement) == "step":
                continue
            suffix = "\nyield" * ("yield" in source.get_text(statement))
            for step in dict.fromkeys(_find_equivalent_steps(source, statement, variables)):
                yield source.replace_statements([statement], step + suffix)


def _find_equivalent_steps(
    source: Source, statement: ast.stmt, variables: list[str]
) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Call(ast.Attribute(subject, "send" | "throw" | "close" as method), arguments):
                texts = [source.get_text(subject), f'"{method}"', *map(source.get_text, arguments)]
                yield f"step({', '.join(texts)})"
            case ast.Call(args=[ast.Name(name), ast.Call() as error]) if name in variables:
                yield f'step({name}, "throw", {source.get_text(error)})'
            case ast.Name(name, ast.Load()) if name in variables:
                yield f'step({name}, "__next__")'
                yield f'step({name}, "__next__")\n' * 2


def canonicalize_exceptions(source: Source) -> Iterator[Edit]:
    bases = {
        node.name: source.get_text(node.bases[0])
        for node in source.tree.body
        if isinstance(node, ast.ClassDef) and node.bases
    }
    for node in find_editable_nodes(source):
        match node:
            case ast.Raise(error, cause):
                text = source.get_text(error) if error else ""
                if not _CANONICAL_ERROR.fullmatch(text):
                    yield source.replace_statements([node], f"raise {_ERROR}")
                if cause:
                    yield source.replace_statements([node], f"raise {text}")
            case ast.ExceptHandler(caught_type, name):
                text = source.get_text(caught_type) if caught_type else ""
                headers = ["finally", f"except BaseException{f' as {name}' * bool(name)}"]
                for header in headers + [f"except {text}"] * bool(name):
                    line = f"{' ' * node.col_offset}{header}:\n"
                    yield source.replace_lines(node.lineno, node.lineno, line)
            case ast.Name(name, ast.Load()) if name in _BUILTIN_ERRORS or name in bases:
                parent = source.parents[node]
                if isinstance(parent, ast.ExceptHandler):
                    continue
                for simpler in dict.fromkeys(["KeyError", bases.get(name, name)]):
                    yield source.replace_node(node, simpler)
                if isinstance(parent, (ast.Raise, ast.Call)) and get_called_name(parent) != name:
                    yield source.replace_node(node, f"{name}()")


def canonicalize_statements(source: Source) -> Iterator[Edit]:
    if "(\n" in source.text:  # a statement on several lines
        yield source.replace_all(unparse_compactly(source.tree))
    yield from _shorten_loops(source)
    for node in find_editable_nodes(source):
        match node:
            case ast.With(body=body) | ast.AsyncWith(body=body):
                text = indent(source.get_block(body), "    ")
                for clause in "finally:\n    log(0)", "except BaseException:\n    pass":
                    yield source.replace_statements([node], f"try:\n{text}{clause}")
            case ast.If(body=[ast.Pass()], orelse=[_, *_] as block):
                text = indent(source.get_block(block), "    ")
                yield source.replace_statements([node], f"if 0:\n{text}")
            case ast.Return(ast.expr()):
                yield source.replace_statements([node], "return")
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) if name in ITERATION_METHODS:
                stop = "StopAsyncIteration" if name == "__anext__" else "StopIteration"
                yield source.replace_statements(node.body, f"raise {stop}")
    for block in find_editable_blocks(source):
        for statement in block:
            if statement.col_offset and _may_only_raise(statement):
                has_yield = "yield" in source.get_text(statement)
                for error_text in _ERROR, "StopIteration()":
                    yield source.replace_statements(
                        [statement], f"raise {error_text}" + "\nyield" * has_yield
                    )


def _may_only_raise(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Yield(None | ast.Constant()) | ast.Call(args=[ast.Constant()])):
            return False
    return not isinstance(statement, (*DEFINITIONS, ast.Pass, ast.Raise, ast.Try))


def canonicalize_generators(source: Source) -> Iterator[Edit]:
    """Often any generator will do, however it was made."""
    first_step = next(filter(_is_step, source.tree.body), None)
    for node in source.tree.body:
        if not isinstance(node, FUNCTIONS):
            continue
        body = source.get_block(node.body)
        for canonical_body in _GENERATOR_BODIES:
            if len(canonical_body) < len(body) or "yield" not in body:
                yield source.replace_statements(node.body, canonical_body)
        if first_step and body != "yield\n":  # one that ended at once now needs another step
            subject = source.get_text(first_step).partition(",")[0]
            steps = f'{subject}, "__next__")\n{source.get_block([first_step])}'
            cut = source.replace_statements(node.body, "yield")
            yield source.combine_edits([cut, source.replace_statements([first_step], steps)])


def canonicalize_delegates(source: Source) -> Iterator[Edit]:
    """Often any generator will do as the operand of `yield from`."""
    functions = {node.name for node in source.tree.body if isinstance(node, FUNCTIONS)}
    for node in find_editable_nodes(source):
        if isinstance(node, ast.YieldFrom) and "delegate" not in functions:
            operand = unwrap_keep(node.value)
            if not is_literal(operand) and get_called_name(operand) not in functions:
                text = source.apply_edits([source.replace_node(operand, "delegate()")])
                yield source.replace_all(f"def delegate():\n    yield\n    return 1\n{text}")


def delete_yield_and_step(source: Source) -> Iterator[Edit]:
    """A yield can often be deleted only together with the step that passed it."""
    driver = [
        node
        for node in source.tree.body
        if not isinstance(node, (*DEFINITIONS, ast.Assign, ast.Import))
    ]
    steps = [source.replace_statements([node], "pass") for node in driver[:3]]
    driver_start = source.get_span(driver[0])[0] if driver else len(source.text)
    steps += [edit for edit in _shorten_loops(source) if edit.start > driver_start]
    steps += [
        source.replace_statements(driver[:count], "pass")
        for count in (2, 3)
        if len(driver) > count and all(map(_is_step, driver[:count]))
    ]
    for block in find_editable_blocks(source):
        for statement in block:
            text = source.get_text(statement)
            if statement.col_offset and re.match(
                r"(?!def|async def)(for (?s:.*)|.*)(yield|await)", text
            ):
                replacements = ["pass", "yield"] if text != "yield" else ["pass"]
                if isinstance(statement, ast.For):
                    replacements.append(source.get_block(statement.body))
                for replacement in replacements:
                    cut = source.replace_statements([statement], replacement)
                    yield from (source.combine_edits([cut, step]) for step in steps)


def _is_step(statement: ast.stmt) -> bool:
    return get_called_name(statement) == "step"


def _shorten_loops(source: Source) -> Iterator[Edit]:
    """Lower the argument of `range`, and any large last argument, which may be a repeat count."""
    for node in source.nodes:
        match node:
            case ast.Call(ast.Name(name), [*_, ast.Constant(int(count)) as argument]) if (
                name == "range" or (count >= 50 and name not in PROBE_CALLS | _BUILTIN_ERRORS)
            ):
                for smaller in sorted({count // 2, min(count - 1, 5)} - {-1, count}):
                    yield source.replace_node(argument, str(smaller))
