"""The constructs that a syntax tree uses, for generated, written and users' cases alike.

A construct is recognised by syntax, by a builtin's or an attribute's name, or by what a called name
is defined as. The spelling of a variable never matters.
"""

import ast
import warnings
from typing import Final

from yieldcheck.compare.construct_names import (
    ATTRIBUTES,
    CALLED_BUILTINS,
    CONSTRUCTS,
    EXPRESSION_REGIONS,
    GLOBAL_NAMES,
    METHODS,
    NODE_TYPES,
)
from yieldcheck.compare.definitions import (
    Definitions,
    get_called_name,
    get_static_truth,
    is_context_decorator,
    is_literal,
)

__all__ = ["CONSTRUCTS", "extract_constructs", "find_constructs", "map_parents", "parse_source"]

type _Regions = tuple[str, ...]
"""What encloses a node inside its function, such as "finally" or "dict-display"."""

_DISPLAYS: Final = (ast.Tuple, ast.List, ast.Set)
_TERMINATORS: Final = (ast.Return, ast.Raise, ast.Break, ast.Continue)
_ARGUMENT_COUNTS: Final = {"send": 1, "asend": 1, "close": 0, "aclose": 0}
_THROWN_ERRORS: Final = {
    "StopIteration": "throw-stopiteration",
    "StopAsyncIteration": "throw-stopiteration",
    "GeneratorExit": "throw-generatorexit",
}
_LEAF_FIELDS: Final = frozenset(
    {"ctx", "op", "ops", "id", "attr", "name", "names", "type_comment", "conversion", "is_async"}
)
_child_fields: Final[dict[type, list[str]]] = {}


def parse_source(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # `return` in `finally` is a SyntaxWarning
        return ast.parse(source)


def map_parents(tree: ast.AST) -> dict[ast.AST, ast.AST]:
    """Each node's parent, breadth first. It is much faster than `ast.walk`, and skips contexts."""
    parents: dict[ast.AST, ast.AST] = {}
    queue = [tree]
    for node in queue:
        for field in _get_child_fields(node):
            value = getattr(node, field, None)
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    parents[child] = node
                    queue.append(child)
    return parents


def _get_child_fields(node: ast.AST) -> list[str]:
    fields = _child_fields.get(type(node))
    if fields is None:
        is_leaf = isinstance(node, ast.Constant)
        fields = [name for name in node._fields if name not in _LEAF_FIELDS and not is_leaf]
        _child_fields[type(node)] = fields
    return fields


def extract_constructs(source: str) -> frozenset[str]:
    return frozenset([name for name, _ in find_constructs(parse_source(source))])


def find_constructs(
    tree: ast.Module, program: ast.Module | None = None
) -> list[tuple[str, ast.stmt]]:
    """Each occurrence of a construct, with the innermost statement that holds it.

    If `tree` is a driver, `program` says what the names that it uses are defined as.
    """
    visitor = _Visitor(tree, Definitions(program or tree))
    visitor.visit_block(tree.body, ())
    return visitor.occurrences


class _Visitor:
    def __init__(self, tree: ast.Module, definitions: Definitions) -> None:
        self.occurrences: list[tuple[str, ast.stmt]] = []
        self._statement: ast.stmt = ast.Pass()
        self._scope: ast.AST = tree
        self._scope_yields = False
        self._scope_has_handler = False
        self._definitions = definitions

    def visit_block(self, block: list[ast.stmt], regions: _Regions) -> None:
        outer_statement = self._statement
        for statement in block:
            self._statement = statement
            self._visit_statement(statement, regions)
            if isinstance(statement, _TERMINATORS):
                regions = (*regions, "after-jump")
        self._statement = outer_statement

    def _add(self, name: str) -> None:
        if name in CONSTRUCTS:
            self.occurrences.append((name, self._statement))

    def _add_in_regions(self, keyword: str, regions: _Regions) -> None:
        for region in dict.fromkeys(regions):
            self._add(f"{keyword}-in-{region}")

    def _visit_statement(self, node: ast.stmt, regions: _Regions) -> None:
        name = NODE_TYPES.get(type(node), "")
        self._add(name)
        if isinstance(node, ast.Expr):
            self._visit(node.value, regions, False)
        elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            self._visit_definition(node, regions)
        elif isinstance(node, (ast.Try, ast.TryStar)):
            self._visit_try(node, regions)
        elif isinstance(node, (ast.If, ast.While)):
            self._visit(node.test, regions)
            truth, dead_regions = get_static_truth(node.test), (*regions, "dead-code")
            self.visit_block(node.body, dead_regions if truth is False else regions)
            self.visit_block(node.orelse, dead_regions if truth else regions)
            self._add("loop-else" if node.orelse and name == "while" else "")
        elif isinstance(node, (ast.For, ast.AsyncFor)):
            self._add_in_regions("for", regions)
            self._visit(node.target, regions)
            self._visit(node.iter, regions)
            self.visit_block(node.body, (*regions, "for"))
            self.visit_block(node.orelse, regions)
            self._add("loop-else" if node.orelse else "")
        elif isinstance(node, (ast.With, ast.AsyncWith)):
            self._add_in_regions("with", regions)
            self._add("multiline-with" * (node.items[-1].context_expr.lineno > node.lineno))
            self._add("incomplete-manager" * self._definitions.has_incomplete_manager(node))
            for item in node.items:
                self._visit(item, regions)
            self.visit_block(node.body, (*regions, "with"))
            self._scope_has_handler = True
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            self._add("" if isinstance(self._scope, ast.Module) else "nested-import")
            self._add("lazy-import" if getattr(node, "is_lazy", False) else "")
        else:
            if isinstance(node, _TERMINATORS):
                self._add_in_regions(name, regions)
            if isinstance(node, ast.Raise):
                self._add("raise-from" if node.cause else "" if node.exc else "bare-raise")
                if node.exc and self._definitions.is_non_exception(node.exc):
                    self._add("raise-non-exception")
            elif isinstance(node, ast.Return) and node.value:
                self._add("return-value")
                self._add("return-value-in-handler" if self._scope_has_handler else "")
            region = EXPRESSION_REGIONS.get(type(node))
            self._visit_children(node, (*regions, region) if region else regions)

    def _visit_definition(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, regions: _Regions
    ) -> None:
        outer_scope = self._scope
        self._add("decorator" if node.decorator_list else "")
        for decorator in node.decorator_list:
            self._visit(decorator, regions)
        for parameter in node.type_params:
            self._visit(parameter, regions)
        is_nested = not isinstance(outer_scope, (ast.Module, ast.ClassDef))
        if isinstance(node, ast.ClassDef):
            self._add("nested-class" if is_nested else "")
            self._add("subclass" if node.bases else "")
            self._add("class-keywords" if node.keywords else "")
            for base in node.bases:
                self._add("starred-bases" if isinstance(base, ast.Starred) else "")
                self._visit(base, regions)
        else:
            self._add("nested-function" if is_nested else "")
            if isinstance(outer_scope, ast.ClassDef):
                self._add(METHODS.get(node.name, ""))
            self._visit(node.args, (*regions, "default"))
        outer_flags = self._scope_yields, self._scope_has_handler
        self._scope, self._scope_yields, self._scope_has_handler = node, False, False
        self.visit_block(node.body, ())
        if isinstance(node, ast.AsyncFunctionDef):
            self._add("async-generator" if self._scope_yields else "coroutine")
        elif self._scope_yields:
            self._add("generator")
        self._scope = outer_scope
        self._scope_yields, self._scope_has_handler = outer_flags

    def _visit_try(self, node: ast.Try | ast.TryStar, regions: _Regions) -> None:
        self._add_in_regions("try", regions)
        self._add("finally" if node.finalbody else "")
        self._add("try-else" if node.orelse else "")
        self.visit_block(node.body, (*regions, "try"))
        self._scope_has_handler = True
        for handler in node.handlers:
            self._add("except")
            self._add("except-as" if handler.name else "")
            if handler.type:
                is_tuple = isinstance(handler.type, ast.Tuple)
                is_invalid = not is_tuple and self._definitions.is_non_exception(handler.type)
                self._add("except-non-exception" if is_invalid else "")
                self._visit(handler.type, (*regions, "except-type"))
            self.visit_block(handler.body, (*regions, "except"))
        self.visit_block(node.orelse, regions)
        self.visit_block(node.finalbody, (*regions, "finally"))

    def _visit(self, node: ast.AST, regions: _Regions, is_result_used: bool = True) -> None:
        if isinstance(node, ast.Constant):
            return
        if isinstance(node, ast.Name):
            self._add("del-name" if isinstance(node.ctx, ast.Del) else "")
            self._add_name(node.id)
            return
        if isinstance(node, ast.Call):
            self._visit_call(node, regions)
            return
        name = NODE_TYPES.get(type(node), "")
        self._add(name)
        if isinstance(node, (ast.Yield, ast.YieldFrom, ast.Await)):
            self._add(f"{name}-result" if is_result_used else "")
            self._add_suspension(node, regions)
        elif isinstance(node, ast.Attribute):
            self._add(ATTRIBUTES.get(node.attr, ""))
            self._add("attribute-assignment" if isinstance(node.ctx, ast.Store) else "")
            self._add("attribute-deletion" if isinstance(node.ctx, ast.Del) else "")
            self._add("private-name" if _is_private(node.attr) else "")
        elif isinstance(node, (ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp)):
            element = node.value if isinstance(node, ast.DictComp) else node.elt
            is_unpacked = element is None or isinstance(element, ast.Starred)
            self._add("comprehension-unpacking" if is_unpacked else "")
        elif isinstance(node, (ast.Tuple, ast.List)) and isinstance(node.ctx, ast.Store):
            self._add("unpacking")
        elif isinstance(node, ast.Starred):
            self._add("starred-target" if isinstance(node.ctx, ast.Store) else "star")
        elif isinstance(node, ast.comprehension):
            self._add("async-comprehension" if node.is_async else "")
            self._add("comprehension-over-instance" * self._definitions.may_be_instance(node.iter))
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
            self._add("frame-locals-write" * (getattr(node.value, "attr", "") == "f_locals"))
        elif isinstance(node, ast.BoolOp):
            regions = (*regions, EXPRESSION_REGIONS[ast.BoolOp])
            for operand in node.values:
                self._visit(operand, regions)
                if get_static_truth(operand) is isinstance(node.op, ast.Or):
                    regions = (*regions, "dead-code")
            return
        elif isinstance(node, ast.Compare):
            self._add("type-comparison" if get_called_name(node.left) == "type" else "")
        elif isinstance(node, ast.Lambda):
            outer_yields = self._scope_yields
            self._visit_children(node, ("lambda",))
            self._scope_yields = outer_yields
            return
        if isinstance(node, _DISPLAYS) and any(type(each) is ast.Starred for each in node.elts):
            self._add("star-in-tuple" if isinstance(node, ast.Tuple) else "star-in-list-or-set")
        region = EXPRESSION_REGIONS.get(type(node))
        self._visit_children(node, (*regions, region) if region else regions)

    def _add_suspension(
        self, node: ast.Yield | ast.YieldFrom | ast.Await, regions: _Regions
    ) -> None:
        self._add_in_regions("yield", regions)
        is_own_call = node.value is not None and self._definitions.is_own_call(node.value)
        has_literal = node.value is not None and is_literal(node.value)
        if isinstance(node, ast.Await):
            self._add("await-non-awaitable" if has_literal else "")
            self._add("await-custom-awaitable" if is_own_call else "")
            return
        self._scope_yields = True
        self._add("dead-yield" if "dead-code" in regions else "")
        self._add("yield-after-jump" if "after-jump" in regions else "")
        if isinstance(node, ast.YieldFrom):
            self._add("yield-from-literal" if has_literal else "")
            self._add("" if is_own_call else "yield-from-builtin")

    def _add_name(self, name: str) -> None:
        self._add("private-name" if _is_private(name) else GLOBAL_NAMES.get(name, ""))
        if base := self._definitions.exception_bases.get(name):
            self._add("stopiteration-subclass" if base == "StopIteration" else "")
            has_constructor = name in self._definitions.custom_constructors
            self._add("custom-exception-constructor" if has_constructor else "")

    def _visit_call(self, node: ast.Call, regions: _Regions) -> None:
        name, arguments = get_called_name(node), node.args
        method = arguments[1] if name == "step" and len(arguments) > 1 else None
        if isinstance(method, ast.Constant) and isinstance(method.value, str):
            self._add(ATTRIBUTES.get(method.value, ""))
            self._add_method_call(method.value, arguments[2:])
        elif name == "pend_then_next":  # the grammar's portable form of throw()
            self._add_method_call("throw", arguments[1:])
        elif isinstance(node.func, ast.Attribute):
            self._add_method_call(node.func.attr, arguments)
        self._add(CALLED_BUILTINS.get(name, ""))
        self._add("iter-sentinel" if name == "iter" and len(arguments) > 1 else "")
        if name == "map" and arguments and isinstance(arguments[0], ast.Lambda):
            has_call = any(isinstance(each, ast.Call) for each in ast.walk(arguments[0]))
            self._add("call-in-map-function" if has_call else "")
        if name in self._definitions.context_functions or is_context_decorator(node.func):
            self._add("generator-context-manager")
        self._add("keyword-arguments" if node.keywords else "")
        self._visit(node.func, regions)
        if len(arguments) + len(node.keywords) > 1:
            regions = (*regions, "arguments")
        for argument in arguments:
            self._visit(argument, regions)
        for keyword in node.keywords:
            self._visit(keyword.value, regions)

    def _add_method_call(self, method: str, arguments: list[ast.expr]) -> None:
        if any(isinstance(argument, ast.Starred) for argument in arguments):
            return
        if method in ("throw", "athrow"):
            self._add("" if 1 <= len(arguments) <= 3 else "wrong-argument-count")
            self._add("throw-arguments" if len(arguments) > 1 else "")
            for error in arguments[:1]:
                self._add("throw-non-exception" * self._definitions.is_non_exception(error))
                self._add(_THROWN_ERRORS.get(self._definitions.get_exception_base(error), ""))
        elif len(arguments) != _ARGUMENT_COUNTS.get(method, len(arguments)):
            self._add("wrong-argument-count")

    def _visit_children(self, node: ast.AST, regions: _Regions) -> None:
        for field in _get_child_fields(node):
            value = getattr(node, field, None)
            if isinstance(value, ast.AST):
                self._visit(value, regions)
            elif isinstance(value, list) and value:
                if isinstance(value[0], ast.stmt):
                    self.visit_block(value, regions)
                    continue
                for child in value:
                    if isinstance(child, ast.AST):
                        self._visit(child, regions)


def _is_private(name: str) -> bool:
    """Whether a class would mangle `name`."""
    return name.startswith("__") and not name.endswith("__")
