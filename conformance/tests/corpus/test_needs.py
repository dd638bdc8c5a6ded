"""A written case lists in `Needs` every feature that its syntax tree shows it to use."""

import ast
import sys
import warnings

import pytest

from yieldcheck.corpus import TOPICS, load
from yieldcheck.model.features import FEATURES, SAME_CPYTHON, SINCE

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
NODE_FEATURES = {
    "AsyncFunctionDef": "coroutines",
    "Nonlocal": "nonlocal",
    "NamedExpr": "walrus",
    "Match": "match",
    "TryStar": "exception-groups",
    "TemplateStr": "template-strings",
    "TypeAlias": "type-parameters",
    "TypeVar": "type-parameters",
}
# For each feature, the variables, attributes and methods whose use shows it.
FEATURE_NAMES = {
    "anext": "anext aiter",
    "async-generators": "asend athrow aclose",
    "asyncgen-hooks": "set_asyncgen_hooks get_asyncgen_hooks",
    "await-protocol": "__await__",
    "destructors": "__del__",
    "exc-info": "exc_info",
    "exception-cause": "__cause__ __suppress_context__",
    "exception-context": "__context__",
    "exception-groups": "ExceptionGroup BaseExceptionGroup",
    "exec": "exec eval compile",
    "generator-exit": "GeneratorExit",
    "locals": "locals",
    "tracebacks": "__traceback__",
    "unraisable-hook": "unraisablehook",
    "gi-running": "gi_running cr_running ag_running",
    "gi-suspended": "gi_suspended cr_suspended",
    "ag-suspended": "ag_suspended",
    "gi-state": "gi_state cr_state ag_state",
    "gi-yieldfrom": "gi_yieldfrom cr_await ag_await",
    "gi-code": "gi_code cr_code ag_code",
    "gi-frame": "gi_frame cr_frame",
    "ag-frame": "ag_frame ag_code",
    "frame-lines": "f_lineno",
    "frame-locals": "f_locals",
    "frame-stack": "f_back _getframe",
    "frame-generator": "f_generator",
    "settrace": "settrace",
    "setprofile": "setprofile",
    "monitoring": "monitoring",
    SAME_CPYTHON: "f_lasti repr set_coroutine_origin_tracking_depth",
}
NAME_FEATURES = {
    name: feature for feature, names in FEATURE_NAMES.items() for name in names.split()
}
WRITTEN = [entry for entry in load(frozenset()) if entry.topic in TOPICS]


def walk_scope(node):
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from walk_scope(child)


def find_function_features(function):
    nodes = list(walk_scope(function))
    if any(isinstance(node, ast.ClassDef) for node in nodes):
        yield "local-classes"
    if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes):
        if isinstance(function, ast.AsyncFunctionDef):
            yield "async-generators"
        if any(isinstance(node, ast.Return) and node.value for node in nodes):
            yield "generator-return"


def find_features(source):
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    features = set()
    for node in ast.walk(tree):
        features.add(NODE_FEATURES.get(type(node).__name__))
        match node:
            case ast.Attribute(ast.Name("types"), "coroutine"):
                features.add("types-coroutine")
            case ast.Name(name) | ast.Attribute(_, name):
                features.add(NAME_FEATURES.get(name))
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                features.update([NAME_FEATURES.get(name), *find_function_features(node)])
            case ast.Import([ast.alias(name)]) | ast.ImportFrom(name) if name != "sys":
                module = name.partition(".")[0]
                features.add(module if module in FEATURES else f"module-{module}")
    return features - {None}


def test_features_are_found_in_syntax():
    source = "import gc\nasync def f(g):\n    yield g.gi_frame\ndef g():\n    return (yield)\n"
    assert find_features(source) == {
        "module-gc",
        "coroutines",
        "async-generators",
        "gi-frame",
        "generator-return",
    }


@pytest.mark.parametrize("topic", TOPICS)
def test_written_cases_declare_what_they_use(topic):
    undeclared = {
        entry.name: sorted(missing)
        for entry in WRITTEN
        if entry.topic == topic
        and all(SINCE.get(name, (3, 0)) <= sys.version_info for name in entry.needs)
        and (missing := find_features(entry.case.source) - entry.needs)
    }
    assert undeclared == {}
