"""What the VM cannot mimic, and which of those limits this process has met."""

import re
from collections.abc import Callable
from typing import Any, Final, final

EXACT_TYPES: Final = "exact-types"
LINE_JUMPS: Final = "line-jumps"
OBJECT_LAYOUT: Final = "object-layout"
RECURSION_DEPTH: Final = "recursion-depth"

DESCRIPTIONS: Final = {
    EXACT_TYPES: "The VM's functions, frames and generators are not of CPython's exact types, "
    "so `type(g) is types.GeneratorType` is false and C code that checks the type rejects them.",
    LINE_JUMPS: "The VM does not let a trace function jump by setting `f_lineno`.",
    OBJECT_LAYOUT: "The VM's objects have other sizes, reference counts and referents than "
    "CPython's.",
    RECURSION_DEPTH: "The VM counts guest and host frames separately, and its calls use the C "
    "stack, so RecursionError comes at another depth.",
}

ORIGINAL_TYPES: Final[dict[object, type]] = {}  # for each of the VM's classes, CPython's

# An error from C code that has rejected one of the VM's objects reads "must be frame, not frame".
_REJECTION: Final = re.compile(
    r"\b(generator|coroutine|async_generator|frame|function)\b.*\b(not|to a|received a) '?\1\b"
    r"|\b(must be|expected) a (generator|frame|function)\b"
)


@final
class LimitLog:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.on_change: Callable[[], None] | None = None  # limits are recorded only if this is set


LIMIT_LOG: Final = LimitLog()


def record_limit(name: str) -> None:
    on_change = LIMIT_LOG.on_change
    if on_change is not None and name not in LIMIT_LOG.names:
        LIMIT_LOG.names.append(name)
        on_change()


def get_original_type(cls: object) -> type | None:
    return ORIGINAL_TYPES.get(cls) if type(cls) is type else None


def check_type_comparison(left: object, right: object) -> None:
    """Record EXACT_TYPES if one of the VM's classes is compared with the type that it emulates."""
    if _holds_original(left, right) or _holds_original(right, left):
        record_limit(EXACT_TYPES)


def _holds_original(cls: object, other: Any) -> bool:
    original = get_original_type(cls)
    if original is None:
        return False
    if type(other) in (tuple, list, set, frozenset, dict):
        return any(item is original for item in other)
    return other is original


def check_error(error: BaseException) -> None:
    if type(error) is RecursionError:
        record_limit(RECURSION_DEPTH)
    elif type(error) is TypeError and error.args:
        message = error.args[0]
        if type(message) is str and _REJECTION.search(message):
            record_limit(EXACT_TYPES)
