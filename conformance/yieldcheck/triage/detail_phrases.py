"""Words for a wrong detail, such as an attribute or a traceback, and for what precedes it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from yieldcheck.compare.definitions import get_called_name
from yieldcheck.compare.operations import Operation
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.triage.locating import Location, Node, is_operation_call
from yieldcheck.triage.operation_phrases import (
    describe_last_operation,
)
from yieldcheck.triage.quoting import find_function, name_enclosing_handler, quote_line, quote_node
from yieldcheck.triage.titles import (
    UNCAUGHT_ERROR,
    abbreviate,
    get_differing_lines,
    shorten_value,
)

_ASPECT_NAMES = {
    "args": "the exception's args",
    "message": "the error message",
    "exc_info": "sys.exc_info()",
    "traceback": "the traceback",
    "unraisable": "the unraisable exception",
    "err_msg": "the unraisable hook's err_msg",
    "warning": "the warning",
    "warning_text": "the warning's text",
}
_TRIVIAL_STATEMENT = re.compile(r"pass|yield|\w+ = (a?gen|coro)\d*\(\)|(warnings|sys)\..*")


def _describe_lines(script: str, aspect: str, outputs: tuple[str, str]) -> str:
    """A wrong line number with its code, which tells what construct is misplaced. Otherwise ""."""
    name = {"traceback": "the traceback has", "f_lineno": "f_lineno is"}.get(aspect)
    lines = get_differing_lines(outputs)
    if not name or not all(line.startswith(aspect) for line in lines):
        return ""
    expected, actual = (Counter(map(int, re.findall(r"\b\d+", line))) for line in lines)
    missing, spurious = (
        [f"{number} ({quote_line(script, number)})" for number in numbers]
        for numbers in (expected - actual, actual - expected)
    )
    if missing and spurious:
        return f"{name} line {spurious[0]}, not {missing[0]}"
    if aspect != "traceback" or not (missing or spurious):
        return ""
    return (
        f"the traceback lacks line {missing[0]}"
        if missing
        else f"{name} an extra line {spurious[0]}"
    )


def describe_detail(script: str, aspect: str, outputs: tuple[str, str]) -> str:
    if sentence := _describe_lines(script, aspect, outputs):
        return sentence
    name = _ASPECT_NAMES.get(aspect) or re.sub(r".._names", "__name__ or __qualname__", aspect)
    lines = get_differing_lines(outputs)
    expected, actual = (line.removeprefix(f"{aspect} ") for line in lines)
    if error := UNCAUGHT_ERROR.match(actual):
        return f"reading {name} raises {error[1]}"
    if actual == lines[1]:
        return f"{name} {shorten_value(expected)} is missing"
    if expected == lines[0]:
        return f"{name} {shorten_value(actual)} is spurious"
    if aspect == "gi_frame":
        name = "".join(re.findall(r"\b.._frame", script)[-1:]) or "the frame"
        return f"{name} is {'not None' if actual == 'True' else 'None'}"
    if ASPECTS[aspect].kind == "wording":
        return f"{name} is {abbreviate(actual.strip('(,)'), 50)}"
    return f"{name} is {shorten_value(actual)}, not {shorten_value(expected)}"


def describe_preparation(
    location: Location | None, operations: Sequence[Operation]
) -> Iterator[str]:
    """What precedes a wrong detail: a notable operation, or else a statement. Longest first."""
    statement = _find_preceding_statement(location) if location else None
    places = [""]
    if location and statement:
        calls = [node for node in location.open_calls if is_operation_call(node)]
        block = name_enclosing_handler(location.source, statement) or next(
            (name for call in calls if (name := name_enclosing_handler(location.source, call))), ""
        )
        places[:0] = [f" in {block}"] * bool(block)
    plain_steps = [("next", "generator", "created"), ("next", "generator", "suspended")]
    texts = []
    if location and (release := location.find_release()):
        texts = [f"{quote_node(location.source, release)} releases the generator"]
        texts += [quote_node(location.source, release)]
    elif operations and operations[-1][:3] not in plain_steps:
        operation = describe_last_operation(operations)
        if location and not re.search(r"\b(next|send|list)\(", location.source.text):
            operation = operation.replace("awaiting", "an unawaited")
        texts = [operation, operation.partition(" on ")[0]]
    elif location and statement:
        is_try = isinstance(statement, (ast.Try, ast.TryStar))
        texts = ["a try statement" if is_try else quote_node(location.source, statement)]
    yield from (f", after {text}{place}" for place in places for text in texts)


def _find_preceding_statement(location: Location) -> Node | None:
    """The last to run that neither only prints nor only makes way for what does."""
    source, observation = location.source, location.earlier_statements[-1:]
    for node in reversed(location.earlier_statements):
        enclosing = {each for last in observation for each in source.find_ancestors(last)}
        is_print = get_called_name(node) == "print" and not any(
            isinstance(each, (ast.Yield, ast.YieldFrom, ast.Await)) or is_operation_call(each)
            for each in ast.walk(node)
        )
        is_trivial = _TRIVIAL_STATEMENT.fullmatch(source.get_text(node))
        # Of what a call has run, only a raise says more than the call itself.
        is_inner = find_function(location, node) not in (None, *enclosing)
        is_inner &= not isinstance(node, ast.Raise)
        if not (is_print or is_trivial or is_inner or node in enclosing):
            return node
    return None
