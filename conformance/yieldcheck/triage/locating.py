"""Finds the statement or expression of a reproducer at which the two sides first part.

Both sides run a copy that prints a marker before each statement and round each expression. The
copy counts only if it still prints what the reproducer does.
"""

import ast
import re
from typing import Literal, NamedTuple

from yieldcheck.compare.constructs import map_parents, parse_source
from yieldcheck.compare.definitions import get_called_name
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.trace import FAILURES, Trace, get_failure
from yieldcheck.reduce.edits import DEFINITIONS, FUNCTIONS, Source
from yieldcheck.reduce.scheduler import Search, request_traces
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.reproducers import Script

_MARKER = "output @yieldcheck "
_HELPERS = """\
def _enter(index):
    print("@yieldcheck enter", index, "")
def _leave(index, entered, value):
    text = repr(value) if value is None or type(value) in (int, bool, str, list, tuple) else ""
    text = value.__name__ if type(value) is type else text
    print("@yieldcheck value", index, "" if "<" in text or "(" in text[1:] else text)
    return value
def _catch(index, error):
    print("@yieldcheck error", index, type(error).__name__ + ":", str(error).split("\\n")[0])
"""
_METHODS = ("send", "throw", "close", "asend", "athrow", "aclose", "__next__", "__anext__")
_CALLS = (ast.Call, ast.YieldFrom, ast.Await)
_UNMARKED_EXPRESSIONS = (ast.Name, ast.Constant, ast.Starred, ast.Slice, ast.Lambda)
_UNMARKED_STATEMENTS = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
_OPAQUE_NODES = (ast.pattern, ast.JoinedStr, ast.TemplateStr, ast.TypeAlias, ast.type_param)

type Node = ast.stmt | ast.expr | ast.ExceptHandler


class Step(NamedTuple):
    """What a side does next."""

    kind: Literal["enter", "value", "error", "output", "failure", "end"]
    node: Node | None = None
    text: str = ""
    """A plain value, an exception's type, a printed line or a failure."""
    message: str = ""
    """An exception's, which is not compared."""


class Location(NamedTuple):
    source: Source
    node: Node
    """What was being evaluated when the sides parted."""
    open_calls: list[Node]
    """The calls, delegations and awaits that were under way, the outermost first."""
    earlier_statements: list[Node]
    """Those that both sides had entered, in order."""
    printed_line_count: int
    expected: list[Step]
    """What the oracle does from there on."""
    actual: list[Step]

    def swap_sides(self) -> Location:
        return self._replace(expected=self.actual, actual=self.expected)

    def find_culprit(self) -> Node:
        """`node`, or the call round it if execution only passed through `node`."""
        steps = self.expected[0], self.actual[0]
        if not self.open_calls and (release := self.find_release()):
            return release
        if all(step.kind == "value" and step.node is self.node for step in steps):
            return self.node
        calls = [call for call in self.open_calls if get_called_name(call) != "print"]
        unwinds = any(self.name_entered_block(step) == "finally" for step in steps)
        is_lost = isinstance(self.node, ast.Raise) and steps[1].kind != "error"
        if unwinds or is_lost or isinstance(self.node, (ast.Yield, ast.ExceptHandler)):
            calls = list(filter(is_operation_call, calls)) or calls * (not unwinds)
        elif not isinstance(self.node, (ast.Pass, ast.Expr)):
            return self.node
        blocks = (
            each for each in self.source.find_ancestors(self.node) if isinstance(each, ast.With)
        )
        if isinstance(self.node, ast.Pass) and (block := next(blocks, None)):
            return block
        return calls[-1] if calls else self.node

    def find_release(self) -> Node | None:
        """The driver's running statement, if it only rebinds or deletes a variable."""
        for node in reversed(self.earlier_statements):
            if not any(isinstance(each, FUNCTIONS) for each in self.source.find_ancestors(node)):
                is_rebinding = isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
                return node if is_rebinding or isinstance(node, ast.Delete) else None
        return None

    def find_results(self, call: Node) -> list[Step]:
        """On each side, the value of `call` or the exception that a handler round it catches."""
        ancestors = set(self.source.find_ancestors(call))

        def is_result(step: Step) -> bool:
            if step.kind == "error":
                return not step.node or self.source.parents[step.node] in ancestors
            return step.kind == "value" and step.node is call

        return [next(filter(is_result, steps), steps[-1]) for steps in (self.expected, self.actual)]

    def name_entered_block(self, step: Step) -> str:
        """The clause ("finally" or "else") or the method that `step` starts, if any."""
        if step.kind != "enter" or not step.node:
            return ""
        parent = self.source.parents[step.node]
        if isinstance(parent, FUNCTIONS) and isinstance(self.source.parents[parent], ast.ClassDef):
            return parent.name if step.node is parent.body[0] else ""
        for field, name in ("finalbody", "finally"), ("orelse", "else"):
            if isinstance(parent, ast.stmt) and step.node in getattr(parent, field, [])[:1]:
                return name
        return ""


def describe_site(location: Location | None) -> str:
    if not location:
        return ""
    if location.actual[0].kind == "failure":
        return " ".join(re.findall(r"\w+", location.expected[0].message))
    node = location.find_culprit()
    name = type(node).__name__
    if isinstance(node, ast.Call):
        name = node.func.attr if isinstance(node.func, ast.Attribute) else get_called_name(node)
        name = (
            "Call" if re.search(rf"(def|class) {name}\b(?!\(self)", location.source.text) else name
        )
    name = "next" if name in ("send", "list") else name
    # Much syntax calls one special method, and a target that lacks it skips it everywhere.
    method = location.name_entered_block(location.expected[0])
    name = method if method.startswith("__") else name
    return f"{name} {_describe_step(location.expected[0])} {_describe_step(location.actual[0])}"


def _describe_step(step: Step) -> str:
    return {"error": step.text, "value": "gives"}.get(step.kind, "runs")


def is_operation_call(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("next")):
            return True
        case ast.Call(ast.Attribute(attr=method)):
            return method in _METHODS
    return False


def locate_difference(
    pair: Pair, script: Script, traces: tuple[Trace, Trace]
) -> Search[Location | None]:
    """`traces` are those of `script`. None if the markers change what it does.

    A hang is put at the first error that the oracle itself raises, if there is one.
    """
    failures = list(map(get_failure, traces))
    if failures[0].startswith("hang") or any(each.startswith("refused") for each in failures):
        return None
    source = Source(script.text)
    cases = [
        script._replace(text=_HELPERS + _add_markers(script.text, marks_expressions)).case
        for marks_expressions in (True, False)
    ]
    expected = yield from request_traces(pair.oracle, cases)
    if failures[1].startswith("hang"):  # its output is lost, and each run costs a timeout
        steps = _parse_steps(source, expected[0])
        errors = (n for n, step in enumerate(steps) if " " in step.message)
        index = next(errors, 0)
        return _find_parting(source, steps, [*steps[:index], Step("failure", None, failures[1])])
    actual = yield from request_traces(pair.target, cases)
    for marked_traces in zip(expected, actual, strict=True):
        if list(map(_strip_markers, marked_traces)) == list(map(_strip_markers, traces)):
            return _find_parting(source, *(_parse_steps(source, each) for each in marked_traces))
    return None


def _strip_markers(trace: Trace) -> list[str]:
    """And the numbers in details, which markers move."""
    events = [event for event in trace.splitlines() if not event.startswith(_MARKER)]
    return [
        event.translate(dict.fromkeys(b"0123456789"))
        if event.removeprefix("output ").partition(" ")[0] in ASPECTS
        else event
        for event in events
    ]


def _parse_steps(source: Source, trace: Trace) -> list[Step]:
    steps = []
    for event in trace.splitlines():
        if event.startswith(_MARKER):
            kind, index, text = f"{event.removeprefix(_MARKER)} ".split(" ", 2)
            node = source.nodes[int(index)]
            assert isinstance(node, (ast.stmt, ast.expr, ast.ExceptHandler))
            if kind == "error":
                name, _, message = text.partition(":")
                steps.append(Step("error", node, name, message.strip()))
            else:
                steps.append(Step("enter" if kind == "enter" else "value", node, text.strip()))
        elif event.startswith("uncaught "):
            steps.append(Step("error", None, event.removeprefix("uncaught ").partition("(")[0]))
        else:
            is_failure = event.startswith(FAILURES)
            steps.append(
                Step("failure" if is_failure else "output", None, event.removeprefix("output "))
            )
    return [*steps, Step("end")]


def _find_parting(source: Source, expected: list[Step], actual: list[Step]) -> Location | None:
    open_calls: list[Node] = []
    current: Node | None = None
    marks_expressions = any(isinstance(step.node, ast.expr) for step in expected + actual)
    for index, (step, other) in enumerate(zip(expected, actual, strict=False)):
        if step[:3] != other[:3]:
            if step.kind == other.kind == "value" and step.node is other.node:
                current = step.node
            line_count = sum(each.kind == "output" for each in expected[:index])
            remainders = expected[index:], actual[index:]
            entered = [each.node for each in expected[:index] if each.kind == "enter"]
            statements: list[Node] = [node for node in entered if isinstance(node, ast.stmt)]
            if not current:
                return None
            return Location(source, current, open_calls, statements, line_count, *remainders)
        if step.kind == "enter" and step.node:
            current = step.node
            if isinstance(current, _CALLS):
                open_calls.append(current)
            elif not marks_expressions and _is_simple_driver_statement(source, current):
                open_calls = [node for node in ast.walk(current) if isinstance(node, _CALLS)]
        elif step.kind == "value" and step.node:
            if step.node in open_calls:
                del open_calls[open_calls.index(step.node) :]
            current = _find_consumer(source, step.node)
        elif step.kind == "error" and step.node:
            abandoned = set(ast.walk(source.parents[step.node]))
            first = next((n for n, call in enumerate(open_calls) if call in abandoned), None)
            open_calls = open_calls[:first]
            current = step.node
    return None


def _is_simple_driver_statement(source: Source, node: Node) -> bool:
    is_in_definition = any(isinstance(each, DEFINITIONS) for each in source.find_ancestors(node))
    return not is_in_definition and not hasattr(node, "body")


def _find_consumer(source: Source, node: ast.AST) -> Node:
    """What takes the value of `node`."""
    parent = source.parents[node]
    is_callee = getattr(source.parents.get(parent), "func", None) is parent
    if isinstance(parent, (ast.stmt, ast.expr, ast.ExceptHandler)) and not (
        is_callee or isinstance(parent, ast.Starred)
    ):
        return parent
    return _find_consumer(source, parent)


def _add_markers(text: str, marks_expressions: bool) -> str:
    tree = parse_source(text)
    _Marker(tree, marks_expressions).visit(tree)
    return ast.unparse(ast.fix_missing_locations(tree)) + "\n"


class _Marker(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, marks_expressions: bool) -> None:
        nodes = [tree, *map_parents(tree)]
        self._indexes = {node: index for index, node in enumerate(nodes)}
        self._marks_expressions = marks_expressions
        self._unmarked: set[ast.AST] = {node.func for node in nodes if isinstance(node, ast.Call)}
        self._unmarked.update(
            member for node in nodes if isinstance(node, ast.ClassDef) for member in node.body
        )

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        if not isinstance(node, _OPAQUE_NODES):
            self.generic_visit(node)
        if node in self._unmarked:
            return node
        index = ast.Constant(self._indexes.get(node))
        enter = ast.Call(ast.Name("_enter"), [index])
        if isinstance(node, ast.ExceptHandler):
            node.type, node.name = node.type or ast.Name("BaseException"), node.name or "_error"
            node.body.insert(
                0, ast.Expr(ast.Call(ast.Name("_catch"), [index, ast.Name(node.name)]))
            )
        elif (
            isinstance(node, ast.stmt)
            and (node.col_offset or not isinstance(node, DEFINITIONS))
            and not isinstance(node, _UNMARKED_STATEMENTS)
        ):
            return [ast.Expr(enter), node]
        elif (
            self._marks_expressions
            and isinstance(node, ast.expr)
            and not isinstance(node, _UNMARKED_EXPRESSIONS)
            and not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        ):
            return ast.Call(ast.Name("_leave"), [index, enter, node])
        return node
