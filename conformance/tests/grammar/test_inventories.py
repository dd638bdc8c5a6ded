"""The grammar against inventories that the running Python supplies.

Each test fails when a new Python adds something that no generated case reaches, unless the table
beside the test gives the reason.
"""

import ast
import asyncio
import builtins
import contextlib
import dis
import inspect
import itertools
import re
import sys
import threading
import traceback
import types
import warnings
from functools import cache

import pytest

from yieldcheck.grammar.cases import Grammar
from yieldcheck.model.features import EXTRAS, FEATURES, SAME_CPYTHON, SAME_VERSION, SINCE

HOST_FEATURES = frozenset(
    {name for name in FEATURES if SINCE.get(name, (3, 0)) <= sys.version_info[:2]} - EXTRAS
    | {SAME_CPYTHON, SAME_VERSION}
)
RESUMABLE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
SUSPENSIONS = (ast.Yield, ast.YieldFrom, ast.Await)
ASYNC = "awaits async-yields async-helpers"


@cache
def generate(switches, count, driver_count=8):
    return Grammar(HOST_FEATURES, frozenset(switches.split())).seeded(1, range(count), driver_count)


@cache
def get_programs():
    """Programs that favour syntax, without repeats."""
    syntax = "syntax rare-syntax scopes with loops jumps consumers genexprs unbinding"
    cases = [
        *generate(syntax, 800, 1),
        *generate(f"{syntax} {ASYNC}", 640, 1),
        *generate(f"{syntax} methods groups", 160, 1),
    ]
    return list(dict.fromkeys(case.program for case in cases))


@cache
def get_generator_nodes():
    """Every node inside a function that suspends."""
    nodes = []
    for program in get_programs():
        for definition in ast.parse(program).body:
            if isinstance(definition, ast.FunctionDef | ast.AsyncFunctionDef):
                inner = list(ast.walk(definition))
                if any(isinstance(node, SUSPENSIONS) for node in inner):
                    nodes += inner[1:]
    return nodes


def assert_complete(inventory, reached, reasons):
    excused = {name for names in reasons.values() for name in names.split()}
    unreached = sorted(set(inventory) - set(reached) - excused)
    assert not unreached, f"add rules or a reason for: {' '.join(unreached)}"
    assert sorted(excused & set(inventory) & set(reached)) == []


def list_node_types():
    return [
        kind
        for kind in vars(ast).values()
        if isinstance(kind, type) and issubclass(kind, ast.AST) and not kind.__subclasses__()
    ]


def test_every_node_type_occurs_in_a_generator():
    reasons = {
        "the root of a tree": "Module Interactive Expression FunctionType",
        "a type comment": "TypeIgnore",
        "never made by the parser": "Index ExtSlice Suite AugLoad AugStore Param",
    }
    reached = {type(node).__name__ for node in get_generator_nodes()}
    assert_complete([kind.__name__ for kind in list_node_types()], reached, reasons)


def contains_suspension(node):
    """Whether `node` suspends the function that evaluates it."""
    if isinstance(node, list):
        return any(map(contains_suspension, node))
    if isinstance(node, ast.Lambda):
        return contains_suspension(node.args)
    return isinstance(node, ast.AST) and (
        isinstance(node, SUSPENSIONS) or contains_suspension(list(ast.iter_child_nodes(node)))
    )


def test_every_expression_position_holds_a_suspension():
    reasons = {
        "only a name or a constant is allowed": "NamedExpr.target TypeAlias.name MatchValue.value "
        "MatchMapping.keys MatchClass.cls",
        "the root of a tree": "Expression.body FunctionType.argtypes FunctionType.returns",
        "an annotation scope refuses it; the `placements` rules check that": "arg.annotation "
        "FunctionDef.returns AsyncFunctionDef.returns AnnAssign.annotation TypeAlias.value "
        "TypeVar.bound TypeVar.default_value ParamSpec.default_value TypeVarTuple.default_value",
    }
    positions = {
        kind: [
            name
            for name, holds in kind._field_types.items()
            if "ast.expr" in str(holds).replace("expr_context", "")
        ]
        for kind in list_node_types()
        if "_field_types" in vars(kind)
    }
    unreached = {(kind, name) for kind, names in positions.items() for name in names}
    inventory = {f"{kind.__name__}.{name}" for kind, name in unreached}
    for node in get_generator_nodes():
        for name in positions.get(type(node), ()):
            if (type(node), name) in unreached and contains_suspension(getattr(node, name)):
                unreached.remove((type(node), name))
    reached = inventory - {f"{kind.__name__}.{name}" for kind, name in unreached}
    assert_complete(inventory, reached, reasons)


def collect_opcodes(code, is_in_generator):
    is_in_generator = is_in_generator or bool(code.co_flags & RESUMABLE)
    opcodes = set(code.co_code[::2]) if is_in_generator else set()
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            opcodes |= collect_opcodes(constant, is_in_generator)
    return opcodes


def test_every_opcode_occurs_in_a_generator():
    reasons = {
        "the compiler never emits it": "RESERVED ENTER_EXECUTOR TRACE_RECORD EXIT_INIT_CHECK "
        "INTERPRETER_EXIT",
        "it needs a `__future__` import, which would apply to a whole batch": "SETUP_ANNOTATIONS",
    }
    inventory = [
        name for name, number in dis.opmap.items() if number < 256 and "INSTRUMENTED" not in name
    ]
    with warnings.catch_warnings(action="ignore"):
        codes = [compile(program, "case", "exec") for program in get_programs()]
    reached = {dis.opname[number] for code in codes for number in collect_opcodes(code, False)}
    assert_complete(inventory, reached, reasons)


def make_subjects():
    """An object of each type, and a pattern for the expression that gives one in a case."""

    def generator():
        yield

    async def coroutine():
        pass

    async def async_generator():
        yield

    g, c, a = generator(), coroutine(), async_generator()
    awaitables = [c.__await__(), a.asend(None), a.aclose(), anext(a, None)]
    subjects = [
        (g, "g[01]"),
        (c, "c0"),
        (a, "a0"),
        *((awaitable, "op") for awaitable in awaitables),
        (g.gi_frame, r"\([^()\n]*_frame\)"),
        (types.TracebackType(None, g.gi_frame, 0, 0), r"\([^()\n]*__traceback__\)"),
    ]
    proxy_type = type(g.gi_frame.f_locals)
    for awaitable in awaitables[:3]:
        awaitable.close()
    with contextlib.suppress(StopIteration, StopAsyncIteration, RuntimeError):
        awaitables[3].close()
    return [(type(subject), pattern) for subject, pattern in subjects], proxy_type


@cache
def get_attribute_source():
    cases = generate(f"attributes {ASYNC}", 3200) + generate("attributes", 4800)
    return "".join(dict.fromkeys(case.driver for case in cases))


@pytest.mark.parametrize(
    ("kind", "subject"), make_subjects()[0], ids=lambda x: getattr(x, "__name__", "")
)
def test_every_attribute_is_read_written_deleted_or_called(kind, subject):
    reasons = {"wording": "__doc__", "needs no generator": "__new__"}
    source = get_attribute_source()

    def list_names(pattern):
        return set(re.findall(pattern.replace("$", rf"{subject}\.(\w+)"), source))

    called = list_names(r"$\(") | (
        {"__repr__"} if re.search(rf"repr\({subject}", source) else set()
    )
    accessed = list_names(r"log\($") & list_names("$ = ") & list_names("del $")
    reached = {
        name
        for name, value in vars(kind).items()
        if name in (called if callable(value) else accessed)
    }
    assert_complete(vars(kind), reached, reasons)


def test_every_method_of_the_locals_proxy_is_called():
    uses = {
        "__contains__": " in view",
        "__delitem__": "del view[",
        "__getitem__": "log(view[",
        "__setitem__": 'view["x"] = ',
        "__iter__": "list(view)",
        "__new__": "type(view)(",
        "__ror__": "| view",
        **{f"__{name}__": f"{name}(view)" for name in ("hash", "len", "repr", "reversed")},
        **{
            f"__{name}__": f"view {operator} "
            for name, operator in zip(
                ["eq", "ne", "lt", "le", "gt", "ge", "or", "ior"],
                ["==", "!=", "<", "<=", ">", ">=", "|", "|="],
                strict=True,
            )
        },
    }
    source = "".join(case.driver for case in generate("locals-mapping", 1600))
    inventory = vars(make_subjects()[1])
    reached = [name for name in inventory if uses.get(name, f"view.{name}(") in source]
    assert_complete(inventory, reached, {"wording": "__doc__"})


@cache
def get_library_words():
    switches = ["iteration-tools", "locks", "inspection", "contextlib", "asyncio"]
    cases = [
        case
        for name in switches
        for case in generate(f"{name} consumers {ASYNC}", 800) + generate(f"{name} consumers", 800)
    ]
    return set(re.findall(r"\w+", "".join({part for case in cases for part in case[:2]})))


def list_functions(module, pattern):
    """The public functions and classes of `module` whose name or docstring matches `pattern`."""
    return [
        name
        for name in getattr(module, "__all__", dir(module))
        if name[0] != "_"
        and callable(value := getattr(module, name))
        and not (isinstance(value, type) and issubclass(value, BaseException))
        and re.search(
            pattern,
            f"{name} {value.__doc__} {getattr(value, '__text_signature__', '')}",
            re.IGNORECASE,
        )
    ]


LIBRARY = {
    builtins: ("itera|generator", {}),
    itertools: ("", {}),
    threading: ("itera|generator", {}),
    types: (
        "generator|coroutine|frame|traceback",
        {"reached as `type(view)`": "FrameLocalsProxyType"},
    ),
    contextlib: (
        "",
        {
            "a base class of what cases use": (
                "AbstractAsyncContextManager AbstractContextManager ContextDecorator"
            ),
            "changes the process, and drives no generator": "chdir redirect_stderr redirect_stdout",
        },
    ),
    inspect: (
        "generator|coroutine|await|frame|traceback",
        {
            "reads source files": (
                "findsource getframeinfo getinnerframes getouterframes getsource getsourcelines "
                "stack"
            ),
            "the result of a function that reads source files": "FrameInfo Traceback",
            "takes a code object": "iscode",
        },
    ),
    traceback: (
        "frame",
        {
            "reads source files": (
                "FrameSummary StackSummary extract_stack extract_tb format_list print_stack"
            ),
        },
    ),
    asyncio: (
        "coroutine|await|task|call.graph",
        {
            "drives no coroutine itself": (
                "Barrier Condition Lock Queue get_event_loop future_add_to_awaited_by "
                "future_discard_from_awaited_by"
            ),
            "reached through `timeout` or `capture_call_graph`": (
                "Timeout timeout_at FutureCallGraph"
            ),
            "its text holds addresses and paths": "format_call_graph print_call_graph",
            "needs another thread or the network": (
                "run_coroutine_threadsafe to_thread start_server"
            ),
        },
    ),
}


@pytest.mark.parametrize("module", LIBRARY, ids=lambda module: module.__name__)
def test_every_library_driver_and_inspector_is_used(module):
    pattern, reasons = LIBRARY[module]
    with warnings.catch_warnings(action="ignore"):  # some names are deprecated
        assert_complete(list_functions(module, pattern), get_library_words(), reasons)


def test_every_monitoring_event_is_requested():
    reasons = {
        "no event": "NO_EVENTS",
        "specialised code may report it as RAISE": "STOP_ITERATION",
        "they report on built-in callees, not on the generator": "C_RETURN C_RAISE",
    }
    source = "".join(case.driver for case in generate("tracing", 800))
    assert_complete(vars(sys.monitoring.events), re.findall(r'monitor\("(\w+)', source), reasons)
