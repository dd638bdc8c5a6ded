"""Turns what a case shows the probe into events: lines of text, each `aspect value`.

Nothing here keeps a recorded value alive, and no address or id is recorded. No case calls it
directly, so compiling it for the host changes no frame and no lifetime that a case can see.
Annotations are quoted because MicroPython has no `typing`.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Final

NAMESPACE = globals()
EVENTS: "Final[list[str]]" = []
MAX_EVENTS: "Final" = 100000  # so that a case which logs for ever hangs, and does not fill memory
LISTENERS: "Final[list[Callable[[str], None]]]" = []  # called with each event as it is recorded

# For each kind of subject, the (aspect, reader) pairs that both sides have.
OBSERVERS: "Final[dict[str, list[tuple[str, Callable[[Any], object]]]]]" = {}

# The offset of the program's lines, the first line of the driver, and the offset of its lines.
LINE_OFFSETS: "Final[list[int]]" = [0, 0, 0]

PROBE_FRAMES: "Final" = ("step", "drop", "look_frame", "watch", "show", "<lambda>")
# Written cases report a Python that lacks it. Here it would make every case differ.
HAS_STOP_VALUE: "Final" = hasattr(StopIteration(), "value")


def record(event: str) -> None:
    if len(EVENTS) < MAX_EVENTS:
        EVENTS.append(event)
        for listener in LISTENERS:
            listener(event)


def show(value: "Any", room: int = 6) -> str:
    """Describe a value in words that every implementation would choose."""
    kind = type(value)
    if value is None or kind is int or kind is bool or kind is str or kind is float:
        return repr(value)
    if not room:
        return "..."  # a list may hold itself
    if kind is list:
        return "[" + ", ".join([show(item, room - 1) for item in value]) + "]" if value else "[]"
    if kind is tuple:
        return "(" + ", ".join([show(item, room - 1) for item in value]) + ")"
    if isinstance(value, BaseException):
        return show_error(value, room - 1)
    if kind is dict:
        return (
            "{"
            + ", ".join(sorted([show(key) + ": " + show(value[key], room - 1) for key in value]))
            + "}"
        )
    if kind is type:
        return str(value.__name__)
    # Implementations name their own iterator and generator types freely; a case's are capitalised.
    return "<" + kind.__name__ + ">" if kind.__name__[0].isupper() else "<object>"


def show_error(error: "Any", room: int) -> str:
    name: str = type(error).__name__
    if isinstance(error, StopIteration):
        value = error.value if HAS_STOP_VALUE else (error.args + (None,))[0]
        return name + "(" + show(value, room) + ")"
    # A case's own strings are tiny. Others are wording, which the `message` aspect compares.
    parts = [show(part, room) for part in error.args if not (type(part) is str and len(part) > 2)]
    return name + "(" + ", ".join(parts) + ")"


def case_line(number: "Any") -> object:
    """A line number as it would be if the case were a file of its own."""
    if type(number) is not int or number <= 0:
        return number
    return number - LINE_OFFSETS[0 if number < LINE_OFFSETS[1] else 2]


def record_values(values: "Any") -> None:
    record("log " + " ".join([show(value) for value in values]))


def watch(group: str, subject: object) -> None:
    for aspect, read in OBSERVERS.get(group, []):
        try:
            record(aspect + show(read(subject)))
        except Exception as error:
            record(aspect + "fails with " + type(error).__name__)


def context_chain(error: "Any") -> "list[object]":
    chain: list[object] = []
    while error.__context__ is not None and len(chain) < 6:
        error = error.__context__
        chain.append(error)
    return chain


def is_case_frame(frame: "Any") -> bool:
    """A library's frames are left out, since its code differs from release to release."""
    return bool(getattr(frame, "f_globals", {}).get("__name__", "__main__") == "__main__")


def traceback_lines(error: BaseException) -> "list[object]":
    lines: "list[object]" = []
    entry = error.__traceback__
    while entry is not None and len(lines) < 12:
        frame = entry.tb_frame
        name = frame.f_code.co_name.split(".")[-1]
        if name not in ("step", "drop", "<module>", "__main__") and is_case_frame(frame):
            lines.append(case_line(entry.tb_lineno))
        entry = entry.tb_next
    return lines


def origin_lines(coroutine: "Any") -> object:
    """`cr_origin` without the file names, which differ from run to run."""
    origin = coroutine.cr_origin
    return origin and [(case_line(line), name) for _, line, name in origin]


def steady_offset(frame: "Any") -> object:
    """`f_lasti`, as far as it stays the same when the code is specialised."""
    version: "Any" = sys.version_info
    if frame.f_back is not None and version < (3, 13):
        return False
    # Warm 3.11 code makes some calls in PRECALL (166), which cold code makes in the CALL after it.
    is_early_call = version[:2] == (3, 11) and frame.f_code.co_code[frame.f_lasti] == 166
    return frame.f_lasti + 4 * is_early_call


def callers(frame: "Any") -> "list[str]":
    names: list[str] = []
    while frame.f_back is not None and frame.f_code.co_name != "<module>":
        frame = frame.f_back
        name = frame.f_code.co_name
        if name not in PROBE_FRAMES and is_case_frame(frame):
            names.append(name)
    return names
