"""Passes that take something out of a case."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from yieldcheck.compare.construct_names import CALLED_BUILTINS
from yieldcheck.compare.definitions import get_called_name
from yieldcheck.reduce.edits import (
    DEFINITIONS,
    FUNCTIONS,
    SUSPENSIONS,
    Edit,
    Source,
    get_line_range,
    remove_unused_definitions,
    unparse_compactly,
)
from yieldcheck.reduce.protected import (
    FIXED_CALLS,
    ITERATION_METHODS,
    PROBE_CALLS,
    find_editable_blocks,
    find_editable_nodes,
)

_TRIVIAL_STATEMENT = re.compile(r"log\(\d+\)|pass|yield")
_SIMPLE_ITERABLES = ("[]", "[1]", "[1, 2]")
_NEED_AN_ARGUMENT = ("log", "next", "len", "iter", "any", "all", "sum", "max", "min", "sorted")


def delete_statements(source: Source) -> Iterator[Edit]:
    if source.has_unused_definition:
        yield source.replace_all(remove_unused_definitions(source.text))
    for block in find_editable_blocks(source):
        if len(block) > 1 and block is not source.tree.body:
            yield source.replace_statements(block, "pass")
        for statement in reversed(block):
            if not isinstance(statement, ast.Pass):
                yield source.replace_statements([statement], "pass")


def delete_clauses(source: Source) -> Iterator[Edit]:
    for node in find_editable_nodes(source):
        if not isinstance(node, ast.stmt):
            continue
        for clause in getattr(node, "orelse", None), getattr(node, "finalbody", None):
            if clause:
                first, last = get_line_range(clause)
                yield source.replace_lines(first - 1, last, "")
        if isinstance(node, (ast.Try, ast.TryStar)) and (len(node.handlers) > 1 or node.finalbody):
            for handler in node.handlers:
                yield source.replace_lines(*get_line_range([handler]), "")
        for decorator in getattr(node, "decorator_list", ()):
            yield source.replace_lines(decorator.lineno, decorator.lineno, "")


def collapse_nesting(source: Source) -> Iterator[Edit]:
    """Unwrap many levels at once. Some compilers take exponential time over deep nesting."""
    for node in source.nodes:
        if not isinstance(node, FUNCTIONS) or node.name in ITERATION_METHODS:
            continue
        levels = [node.body]
        while len(levels[-1]) == 1 and hasattr(levels[-1][0], "body"):
            levels.append(levels[-1][0].body)
        for depth in (
            (len(levels) - 2, len(levels) // 2, len(levels) // 4) if len(levels) > 4 else ()
        ):
            yield source.replace_statements(node.body, source.get_block(levels[depth]))


def unwrap_blocks(source: Source) -> Iterator[Edit]:
    for node in find_editable_nodes(source):
        if not isinstance(node, ast.stmt) or (
            isinstance(node, DEFINITIONS)
            and isinstance(source.parents[node], (ast.Module, ast.ClassDef))
        ):
            continue
        clauses = [getattr(node, field, []) for field in ("body", "orelse", "finalbody")]
        branches = (*getattr(node, "handlers", ()), *getattr(node, "cases", ()))
        clauses += [branch.body for branch in branches]
        blocks = [source.get_block(clause) for clause in clauses if clause]
        if isinstance(node, (ast.For, ast.AsyncFor)):
            blocks.insert(1, blocks[0] * 2)
        elif len(blocks) > 1:
            blocks.append(blocks[0] + blocks[-1])
        for block in blocks:
            yield source.replace_statements([node], block)


def simplify_statements(source: Source) -> Iterator[Edit]:
    """A statement becomes a bare yield, a log, or one of the expressions in it."""
    for block in find_editable_blocks(source):
        for statement in block:
            text = source.get_text(statement)
            if isinstance(statement, DEFINITIONS) or _TRIVIAL_STATEMENT.fullmatch(text):
                continue
            replacements = ["yield"] * ("yield" in text) + ["log(0)"] * bool(statement.col_offset)
            parts: list[ast.expr] = [
                node for node in ast.walk(statement) if isinstance(node, SUSPENSIONS)
            ]
            if len(parts) > 1 and not hasattr(statement, "body"):
                in_order = sorted(parts, key=source.get_span)
                replacements.append("".join(unparse_compactly(ast.Expr(each)) for each in in_order))
            match statement:
                case ast.If(part) | ast.While(part) | ast.Assert(part):
                    parts.append(part)
                case ast.Assign(_, part) | ast.Return(ast.expr() as part):
                    parts.append(part)
                case ast.With([item, *_]) | ast.AsyncWith([item, *_]):
                    parts.append(item.context_expr)
                case ast.For(iter=part) if statement.col_offset:
                    replacements.append(f"yield from {source.get_operand(part)}")
            replacements += [unparse_compactly(ast.Expr(part)) for part in parts]
            for replacement in replacements:
                yield source.replace_statements([statement], replacement)


def simplify_expressions(source: Source) -> Iterator[Edit]:
    for node in find_editable_nodes(source):
        if not isinstance(node, ast.expr) or not _may_simplify(source, node):
            continue
        text = source.get_text(node)
        if not isinstance(node, ast.Yield):
            is_release = (
                isinstance(parent := source.parents[node], ast.Assign) and not parent.col_offset
            )
            constant = "None" if is_release else "1"
            for value in _SIMPLE_ITERABLES if _is_iterated(source, node) else [constant]:
                if text == value:
                    break
                yield source.replace_node(node, value)
        if isinstance(node, ast.Call) and not isinstance(source.parents[node], ast.stmt):
            yield source.replace_node(node, "log(0)")  # it may only show when it is evaluated
        if "yield" in text and text != "yield":
            yield source.replace_node(node, "yield" if isinstance(node, SUSPENSIONS) else "(yield)")
        if get_called_name(node) not in FIXED_CALLS:
            for operand in _find_operands(node):
                yield source.replace_node(node, source.get_operand(operand))


def delete_elements(source: Source) -> Iterator[Edit]:
    """Arguments, parameters, elements, bases and assignment targets."""
    for node in find_editable_nodes(source):
        if not isinstance(node, (ast.expr, ast.stmt)) or get_called_name(node) in FIXED_CALLS:
            continue
        for field in "args", "keywords", "elts", "targets", "items", "generators", "bases":
            yield from _delete_each(source, node, node, field)
        for generator in getattr(node, "generators", ()):
            yield from _delete_each(source, node, generator, "ifs")
        if isinstance(node, ast.Dict) and len(node.keys) > 1:
            for key, value in zip(node.keys, node.values, strict=True):
                yield source.replace_node(node, ast.unparse(ast.Dict([key], [value])))
        if isinstance(node, FUNCTIONS):
            yield from _delete_parameters(source, node)


def delete_unused_parameters(source: Source) -> Iterator[Edit]:
    """All at once, with the arguments that calls pass for them."""
    edits = []
    for function in source.tree.body:
        if isinstance(function, FUNCTIONS):
            names = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
            if names and names.isdisjoint(re.findall(r"\w+", source.get_block(function.body))):
                header = source.lines[function.lineno - 1].partition("(")[0]
                edits.append(
                    source.replace_lines(function.lineno, function.lineno, f"{header}():\n")
                )
                edits += [
                    source.replace_node(node, f"{function.name}()")
                    for node in source.nodes
                    if isinstance(node, ast.Call) and get_called_name(node) == function.name
                ]
    if edits:
        yield source.combine_edits(edits)


def merge_names(source: Source) -> Iterator[Edit]:
    """Call an earlier function, which skips links of a chain, or use one variable for two."""
    functions = [node.name for node in source.tree.body if isinstance(node, FUNCTIONS)]
    for node in find_editable_nodes(source):
        if isinstance(node, ast.Call) and (name := get_called_name(node)) in functions:
            for earlier in functions[: functions.index(name)]:
                yield source.replace_node(node.func, earlier)
    variables = find_driver_variables(source)
    for earlier, name in pairwise(variables):
        yield source.replace_all(re.sub(rf"\b{name}\b", earlier, source.text))


def find_driver_variables(source: Source) -> list[str]:
    """The globals that are assigned a call's result or another variable, as generators are."""
    names = [
        target.id
        for statement in source.tree.body
        if not isinstance(statement, DEFINITIONS)
        for node in ast.walk(statement)
        if isinstance(node, ast.Assign)
        and isinstance(node.value, (ast.Call, ast.GeneratorExp, ast.Name))
        for target in node.targets
        if isinstance(target, ast.Name)
    ]
    return list(dict.fromkeys(names))


def _is_iterated(source: Source, node: ast.expr) -> bool:
    parent = source.parents[node]
    match parent:
        case ast.Assign([ast.Tuple() | ast.List(), *_]) | ast.YieldFrom() | ast.Starred():
            return True
        case ast.Call(ast.Name(name)) if name != "next":
            return name in CALLED_BUILTINS
    return node is getattr(parent, "iter", None)


def _may_simplify(source: Source, node: ast.expr) -> bool:
    """False where any simpler expression would be a misuse, or no simpler."""
    parent = source.parents[node]
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        return False
    if isinstance(parent, (ast.Raise, ast.ExceptHandler, ast.Attribute, ast.ClassDef)):
        return not isinstance(node, (ast.Name, ast.Call, ast.Attribute))
    if isinstance(parent, ast.Call):
        is_step = get_called_name(parent) == "step"
        is_kept = get_called_name(parent) == "keep" and not isinstance(node, ast.GeneratorExp)
        if node is parent.func or is_kept or (is_step and node in parent.args[:2]):
            return False
    if isinstance(parent, ast.Assign) and get_called_name(node) == "keep":
        return False
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, (str, int, type(None)))
    if isinstance(node, ast.Attribute):
        return not isinstance(parent, (ast.For, ast.Call))
    return get_called_name(node) not in PROBE_CALLS and get_called_name(node) != "KeyError"


def _find_operands(node: ast.expr) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.comprehension):
            yield child.iter
        elif isinstance(child, (ast.keyword, ast.Starred, ast.FormattedValue, ast.Interpolation)):
            yield child.value
        elif isinstance(child, ast.expr) and child is not getattr(node, "func", None):
            yield child
            if isinstance(node, ast.Subscript) and isinstance(child, (ast.List, ast.Tuple)):
                yield from child.elts


def _delete_each(
    source: Source, node: ast.expr | ast.stmt, owner: ast.AST, field: str
) -> Iterator[Edit]:
    """`node` without each element of `owner`'s list `field` in turn."""
    elements = getattr(owner, field, None)
    if not isinstance(elements, list) or not elements:
        return
    called_name = get_called_name(node)
    fixed_count = 2 if called_name == "step" else int(called_name in PROBE_CALLS - {"log"})
    needs_one = (
        field in ("targets", "items", "generators")
        or isinstance(node, ast.Set)
        or isinstance(getattr(node, "ctx", None), ast.Store)
        or called_name in _NEED_AN_ARGUMENT
    )
    remainders = [elements[:1]] * (len(elements) > 4) + [
        elements[:index] + elements[index + 1 :] for index in range(fixed_count, len(elements))
    ]
    for remainder in remainders if len(elements) > needs_one else ():
        setattr(owner, field, remainder)
        text = unparse_compactly(node)
        setattr(owner, field, elements)
        if isinstance(node, ast.stmt):
            yield source.replace_statements([node], text)
        else:
            yield source.replace_node(node, text.rstrip("\n"))


def _delete_parameters(
    source: Source, node: ast.FunctionDef | ast.AsyncFunctionDef
) -> Iterator[Edit]:
    header = re.match(r"(.*?\()(.+)(\):\n)", source.lines[node.lineno - 1])
    if not header or not (node.args.defaults or node.args.kw_defaults or node.args.vararg):
        return
    parameters = re.split(r", (?![^()]*\))", header[2])
    required = [parameter for parameter in parameters if parameter.isidentifier()]
    remainders = [required] + [
        [other for other in parameters if other != parameter]
        for parameter in parameters
        if parameter not in required
    ]
    for remainder in remainders:
        text = header[1] + ", ".join(remainder) + header[3]
        yield source.replace_lines(node.lineno, node.lineno, text)
