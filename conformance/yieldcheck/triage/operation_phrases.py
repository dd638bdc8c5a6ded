"""Words for the operations that a reproducer performs on its generators."""

import re
from collections.abc import Iterator, Sequence

from yieldcheck.compare.operations import Operation


def describe_last_operation(operations: Sequence[Operation]) -> str:
    """Resuming an async generator's awaitable is awaiting the call that made it."""
    last = operations[-1]
    makers = [each for each in operations if each.kind == "async-generator"]
    if makers and (last is makers[-1] or (last.name, last.kind) == ("next", "awaitable")):
        return f"awaiting {_describe_operation(makers[-1])}"
    return _describe_operation(last)


def spell_operation(operation: Operation) -> str:
    if operation.name == "next" and operation.kind == "coroutine":
        return "send"
    return operation.name.replace("anext", "__anext__")


def spell_resumption(text: str, script: str) -> str:
    """Every resumption counts as `next`, but `text` must name the one that `script` has."""
    if re.search(r"\bnext\(", script):
        return text
    return re.sub(
        r"\bnext\(\) on", "send(None) on" if ".send(None)" in script else "iterating", text
    )


def _describe_operation(operation: Operation) -> str:
    return f"{spell_operation(operation)}() on {describe_receiver(operation)}"


def describe_receiver(operation: Operation) -> str:
    state = {"created": "an unstarted", "": "an"}.get(operation.state, f"a {operation.state}")
    return f"{state} {operation.kind.replace('-', ' ')}"


def find_earlier_operation(operations: Sequence[Operation]) -> Operation | None:
    """An earlier operation that survived reduction has most likely left a wrong state."""
    makers = [each for each in operations if each.kind == "async-generator"]
    for operation in reversed(operations[:-1]):
        if operation.name.removeprefix("a") != "next" and [operation] != makers[-1:]:
            return operation
    return None


def describe_earlier_operation(operations: Sequence[Operation]) -> Iterator[str]:
    if operation := find_earlier_operation(operations):
        is_rejected = (operation.name, operation.state) == ("send", "created")
        is_ignored = operation.name == "close" and operations[-1][1:3] == ("generator", "suspended")
        yield f" after {'a rejected ' * is_rejected}{'an ignored ' * is_ignored}{operation.name}()"
