"""Words for the code at which the sides part, and for what each does next."""

import ast
import re
from collections.abc import Iterator, Sequence

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.compare.operations import Operation
from yieldcheck.reduce.edits import FUNCTIONS, Source
from yieldcheck.triage.locating import Location, Node, Step, is_operation_call
from yieldcheck.triage.operation_phrases import (
    describe_last_operation,
    describe_receiver,
    find_earlier_operation,
    spell_operation,
)
from yieldcheck.triage.quoting import find_function, find_guard, name_enclosing_handler, quote_node
from yieldcheck.triage.titles import (
    describe_outputs,
    get_differing_lines,
    shorten_value,
)

_ROLES = {"keys": "key", "key": "key", "values": "value", "value": "value", "args": "arguments"}


def describe_known_pattern(
    location: Location, culprit: Node, operations: Sequence[Operation]
) -> str:
    """Partings at which the culprit is innocent, and what encloses or precedes it is not."""
    expected, actual = location.expected[0], location.actual[0]
    if is_operation_call(culprit) and (earlier := find_earlier_operation(operations)):
        kind, state = operations[-1].kind.replace("-", " "), operations[-1].state
        if state == "finished" and actual.kind == "enter" and earlier.name.endswith("close"):
            return f"{earlier.name}() on {describe_receiver(earlier)} does not finish it"
        is_rejected = earlier.state == state == "created"
        if is_rejected and expected.kind == "enter" and actual.kind == "error":
            consequence = f"resuming it raises {actual.text}"
            return f"a rejected {earlier.name}() finishes the {kind}: {consequence}"
    function = find_function(location, culprit)
    if not function or expected.kind != actual.kind:
        return ""
    if (expected.kind, expected.text, actual.text) == ("error", "RuntimeError", "StopIteration"):
        is_generator = "yield" in location.source.get_text(function)
        if is_generator or isinstance(function, ast.AsyncFunctionDef):
            kind = "generator" if is_generator else "coroutine"
            return f"StopIteration escapes a {kind} instead of becoming RuntimeError"
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    match culprit:
        case ast.Call(ast.Name("print"), [*labels, ast.Name(name)]) if expected.kind == "output":
            values = [
                shorten_value(each.text.split(" ", len(labels))[-1]) for each in (actual, expected)
            ]
            owner = f"{function.name}()'s " * (name in parameters)
            return f"{owner}`{name}` is {values[0]}, not {values[1]}"
    return ""


def describe_printed_result(
    location: Location | None, outputs: tuple[str, str], operations: Sequence[Operation]
) -> Iterator[str]:
    guard = location and find_guard(location.source, location.find_culprit())
    subject = quote_node(location.source, guard.body[0]) if location and guard else "the script"
    subject = describe_last_operation(operations) if operations else subject
    expected, actual = (line.split(" ", 1) for line in get_differing_lines(outputs))
    if expected[0] == actual[0] == "StopIteration":
        yield f"{subject} stops with {shorten_value(actual[-1])}"
        yield f", not {shorten_value(expected[-1])}"
    else:
        text = describe_outputs(outputs)
        yield f"{subject} {text.replace('prints', 'raises', 1) if guard else text}"


def describe_subject(location: Location, node: Node, operations: Sequence[Operation]) -> str:
    if not (isinstance(node, ast.Call) and is_operation_call(node) and operations):
        if node is location.find_release():
            return f"finalisation at {quote_node(location.source, node)}"
        is_bare_raise = isinstance(node, ast.Raise) and not node.exc
        return "a bare raise" if is_bare_raise else quote_node(location.source, node)
    arguments = node.args if isinstance(node.func, ast.Attribute) else []
    text = ", ".join(map(location.source.get_text, arguments))
    name = node.func.attr if isinstance(node.func, ast.Attribute) else "next"
    if name == "next" and operations[-1].kind == "coroutine":
        return f"next() on {describe_receiver(operations[-1])}"
    if name == "next" or (name, text) == ("send", "None"):
        return describe_last_operation(operations)
    if not text and not name.endswith(("close", "next__")):
        return f"{name}() without an argument"
    text = (
        ""
        if re.fullmatch(r"KeyError\(\d*\)", text)
        else text and shorten_value(text.removesuffix("()"))
    )
    if base := _find_base(location.source, arguments):
        text = base
    if delegation := _find_foreign_delegation(location.source, operations[-1]):
        return f"{name}({text}) through {quote_node(location.source, delegation)}"
    receiver = describe_receiver(operations[-1])
    makers = [each for each in operations if each.kind == "async-generator"]
    if operations[-1].kind == "awaitable" and makers:
        receiver = f"an {spell_operation(makers[-1])}() awaitable"
        if makers[-1].state in ("running", "finished"):
            receiver = f"a {makers[-1].state} generator's {spell_operation(makers[-1])}()"
    return f"{name}({text}) on {receiver}"


def _find_base(source: Source, arguments: list[ast.expr]) -> str:
    """What matters of a thrown class of the script's own, since a builtin would not do."""
    names = [source.get_text(each).partition("(")[0] for each in arguments[:1]]
    for node in source.tree.body:
        if isinstance(node, ast.ClassDef) and node.name in names:
            return f"{source.get_text(node.bases[0])} subclass" if node.bases else "non-exception"
    return ""


def _find_foreign_delegation(source: Source, operation: Operation) -> Node | None:
    """The only `yield from` of a delegating generator, if its delegate is no generator."""
    functions = {node.name for node in source.nodes if isinstance(node, FUNCTIONS)}
    delegations = [node for node in source.nodes if isinstance(node, ast.YieldFrom)]
    if operation.state != "delegating" or len(delegations) != 1:
        return None
    operand = delegations[0].value
    return (
        None
        if isinstance(operand, ast.Name) or get_called_name(operand) in functions
        else delegations[0]
    )


def describe_outcome(location: Location, culprit: Node, outputs: tuple[str, str]) -> list[str]:
    expected, actual = location.expected[0], location.actual[0]
    results = location.find_results(culprit)
    has_same_result = (results[0].kind, results[0].text) == (results[1].kind, results[1].text)
    enters_block = any(map(location.name_entered_block, (expected, actual)))
    if is_operation_call(culprit) and not has_same_result and not enters_block:
        expected, actual = results
    match expected.kind, actual.kind:
        case "value", "value" if expected.node is actual.node:
            values = [shorten_value(step.text or "an object") for step in (actual, expected)]
            return [f"gives {values[0]}", f", not {values[1]}"]
        case "error", "error" if expected.text == actual.text:
            return [f"raises {actual.text} in the wrong frame"]
        case "error", "error":
            verb = "throws in" if has_same_result and results[0].kind != "end" else "raises"
            return [f"{verb} {actual.text}", f", not {expected.text}"]
        case "error", "enter" if enters_block or has_same_result:
            order = "before" if has_same_result else "instead of"
            return [f"runs {_describe_code(location, actual)}", f" {order} raising {expected.text}"]
        case "error", _ if has_same_result and is_operation_call(culprit):
            return [f"does not throw {expected.text} into the generator"]
        case "error", _:
            return [f"does not raise {expected.text}"]
        case "enter", "error" if enters_block and not has_same_result:
            return [f"raises {actual.text}", f" and skips {_describe_code(location, expected)}"]
        case _, "error" if expected.kind != "enter" or not has_same_result:
            has_value = expected.kind == "value" and expected.text and is_operation_call(culprit)
            return [
                f"raises {actual.text}",
                f" instead of giving {expected.text}" * bool(has_value),
            ]
        case "enter", "enter" if location.name_entered_block(actual) or not enters_block:
            first, second = (_describe_code(location, step) for step in (actual, expected))
            if isinstance(expected.node, ast.expr) and isinstance(actual.node, ast.expr):
                roles = [_name_role(culprit, step.node) for step in (actual, expected)]
                if all(roles) and roles[0] != roles[1]:
                    first, second = (f"its {role}" for role in roles)
                return [f"evaluates {first}", f" before {second}"]
            verb = "is followed by" if isinstance(culprit, ast.stmt) else "runs"
            return [f"{verb} {first}", f", not {second}"]
        case "enter", _:
            return [f"skips {_describe_code(location, expected)}"]
        case _, "enter":
            return [f"wrongly runs {_describe_code(location, actual)}"]
    return [describe_outputs(outputs)]


def _name_role(parent: Node, child: Node | None) -> str:
    """What `child` is to `parent`, such as "key"."""
    for field, role in _ROLES.items():
        value = getattr(parent, field, None)
        if child is value or (isinstance(value, list) and child in value):
            return role
    return ""


def _describe_code(location: Location, step: Step) -> str:
    assert step.node
    parent = location.source.parents[step.node]
    if name := location.name_entered_block(step):
        return f"the {name} block" if name in ("finally", "else") else f"the {name}() method"
    if isinstance(parent, FUNCTIONS) and step.node is parent.body[0]:
        return f"the body of {parent.name}()"
    return quote_node(location.source, step.node)


def describe_context(location: Location, culprit: Node) -> Iterator[str]:
    source = location.source
    method = find_function(location, location.node)
    is_method = method and isinstance(source.parents[method], ast.ClassDef)
    if method and is_method and method.name.startswith("__") and culprit is not location.node:
        yield f" after {method.name}() has run"
    is_step = is_operation_call(culprit)
    if block := name_enclosing_handler(source, culprit):
        yield " while the caller handles an error" if is_step else f", in {block}"
    elif any(name_enclosing_handler(source, call) for call in location.open_calls[:1]):
        yield " while the caller handles an error"
