"""What a module's top-level names are defined as, and so what an expression stands for."""

import ast
import builtins
from typing import Final

_LITERALS: Final = (ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Set)
_BUILTIN_EXCEPTIONS: Final = frozenset(
    name
    for name, value in vars(builtins).items()
    if isinstance(value, type) and issubclass(value, BaseException)
)


class Definitions:
    def __init__(self, tree: ast.Module) -> None:
        self.functions: set[str] = set()
        """Those defined with `def`, not `async def`."""
        self.classes: set[str] = set()
        self.context_functions: set[str] = set()
        """Those decorated with `contextmanager` or `asynccontextmanager`."""
        self._method_names: dict[str, set[str]] = {}
        self.exception_bases: dict[str, str] = {}
        """For each exception class, the builtin exception that it derives from."""
        self.custom_constructors: set[str] = set()
        """The exception classes that define `__init__` or `__new__`."""
        for node in tree.body:
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and any(
                map(is_context_decorator, node.decorator_list)
            ):
                self.context_functions.add(node.name)
            if isinstance(node, ast.FunctionDef):
                self.functions.add(node.name)
            elif isinstance(node, ast.ClassDef):
                self.classes.add(node.name)
                self._method_names[node.name] = {getattr(each, "name", "") for each in node.body}
                if base := node.bases and self.get_exception_base(node.bases[0]):
                    self.exception_bases[node.name] = base
                    if self._method_names[node.name] & {"__init__", "__new__"}:
                        self.custom_constructors.add(node.name)

    def get_exception_base(self, node: ast.expr) -> str:
        """The builtin exception that `node` names or constructs, or derives from. Otherwise ""."""
        name = _get_name(node)
        return name if name in _BUILTIN_EXCEPTIONS else self.exception_bases.get(name, "")

    def is_non_exception(self, node: ast.expr) -> bool:
        name = _get_name(node)
        is_other_class = name == "int" or (
            name in self.classes and name not in self.exception_bases
        )
        return is_other_class or is_literal(node)

    def has_incomplete_manager(self, statement: ast.With | ast.AsyncWith) -> bool:
        """Whether its items mention a class that lacks a method which `statement` calls."""
        prefix = "a" if isinstance(statement, ast.AsyncWith) else ""
        required = {f"__{prefix}enter__", f"__{prefix}exit__"}
        return any(
            not required <= self._method_names.get(node.id, required)
            for item in statement.items
            for node in ast.walk(item.context_expr)
            if isinstance(node, ast.Name)
        )

    def is_own_call(self, node: ast.expr) -> bool:
        """Whether `node` calls one of `functions` or `classes`."""
        name = get_called_name(unwrap_keep(node))
        return name in self.functions or name in self.classes

    def may_be_instance(self, node: ast.expr) -> bool:
        """False for an iterable that is plainly a builtin's or a function's result."""
        node = unwrap_keep(node)
        name = get_called_name(node)
        if name == "iter" and isinstance(node, ast.Call) and len(node.args) == 1:
            return not is_literal(node.args[0])
        return not (is_literal(node) or name == "range" or name in self.functions)


def is_context_decorator(node: ast.expr) -> bool:
    return getattr(node, "attr", "") in ("contextmanager", "asynccontextmanager")


def is_literal(node: ast.expr) -> bool:
    return isinstance(node, _LITERALS)


def get_static_truth(node: ast.expr) -> bool | None:
    """The truth value of `node` if a compiler can tell it from the syntax. Otherwise None."""
    match node:
        case ast.Constant(value):
            return bool(value)
        case ast.Tuple(elements) if not any(isinstance(each, ast.Starred) for each in elements):
            return bool(elements)
        case ast.UnaryOp(ast.Not(), operand) if (truth := get_static_truth(operand)) is not None:
            return not truth
        case ast.BinOp(ast.Constant(int(left)), ast.Sub(), ast.UnaryOp(ast.Not()) as right):
            truth = get_static_truth(right)
            return None if truth is None else left != truth
        case ast.BoolOp(operator, operands):
            deciding, truths = isinstance(operator, ast.Or), set(map(get_static_truth, operands))
            return deciding if deciding in truths else None if None in truths else not deciding
    return None


def get_called_name(node: ast.AST) -> str:
    """The name that a call, or a statement that is a call, calls."""
    call = node.value if isinstance(node, ast.Expr) else node
    return call.func.id if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) else ""


def unwrap_keep(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Call) and get_called_name(node) == "keep" and node.args:
        return node.args[0]
    return node


def _get_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else get_called_name(node)
