"""The probe: the functions that a case calls to record what happens."""

import sys

from yieldcheck.portable.recording import (
    OBSERVERS,
    case_line,
    is_case_frame,
    record,
    record_values,
    show,
    show_error,
    watch,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROBE_NAMESPACE = globals()
PROBE_FUNCTIONS = (
    "log",
    "caught",
    "step",
    "handling",
    "look",
    "look_frame",
    "keep",
    "drop",
    "seen",
    "case_line",
)
KEPT: "list[object]" = []
MODULE_FRAMES: "list[Any]" = []  # the last one runs the case's top-level code
NOTING: "list[bool]" = []  # if not empty, `step` calls `seen`


def log(*values: object) -> None:
    """Record that control came here, with these values."""
    record_values(values)


def caught(error: BaseException) -> None:
    """Record an exception with its chain and traceback."""
    record("raises " + show_error(error, 5))
    watch("error", error)


def step(subject: object, method: str, *arguments: object) -> None:
    """Call one method of a generator and record how that ends."""
    if NOTING:
        is_next = method == "send" and len(arguments) == 1 and arguments[0] is None
        seen(subject, "next" if is_next else method.strip("_"))
    try:
        result = getattr(subject, method)(*arguments)
    except BaseException as error:
        caught(error)
    else:
        record("gives " + show(result))


def handling(exc_info: object) -> None:
    """Record the exception being handled, given `sys.exc_info()`."""
    watch("exc_info", exc_info)


def look(subject: object) -> None:
    """Record a generator's state, without making its frame object."""
    if hasattr(subject, "gi_running"):
        watch("generator", subject)
    elif hasattr(subject, "cr_running"):
        watch("coroutine", subject)
    elif hasattr(subject, "ag_running"):
        watch("async_generator", subject)


def look_frame(frame: "Any") -> None:
    """Record a frame's position, locals and callers."""
    watch("maybe_frame", frame)
    # The module's frame holds the probe, and a traceback can lead to the probe's own.
    if (
        frame is not None
        and frame.f_code.co_name not in ("<module>", "step")
        and is_case_frame(frame)
    ):
        watch("frame", frame)


def keep(subject: "Any") -> "Any":
    """Hold a generator alive, where the sides do not promise when it would be finalised."""
    KEPT.append(subject)
    return subject


def drop(variables: "dict[str, object]", name: str) -> None:
    """Let go of one kept generator and collect it, or keep it again if something else holds it."""
    import gc
    import weakref

    watcher = weakref.ref(variables[name])
    KEPT[:] = [subject for subject in KEPT if subject is not variables[name]]
    variables[name] = None
    gc.collect()
    gc.collect()
    KEPT.append(watcher())


def seen(subject: "Any", operation: str) -> "Any":
    """Note the state in which an operation finds a generator. Compared runs never call this."""
    kind = state = ""
    for name, prefix, delegate in (
        ("generator", "gi_", "gi_yieldfrom"),
        ("coroutine", "cr_", "cr_await"),
        ("async-generator", "ag_", "ag_await"),
    ):
        if hasattr(type(subject), prefix + "frame"):  # an instance may have a __getattr__
            kind, state = name, state_of(subject, prefix, delegate)
            break
    # A case's own classes are capitalised.
    if not kind and hasattr(type(subject), "throw") and not type(subject).__name__[0].isupper():
        kind = "awaitable"
    if kind:
        record(" ".join(["seen", operation, kind, state, str(get_top_level_line())]))
    if state == "delegating" and operation in ("throw", "close"):
        seen(getattr(subject, delegate), operation)
    return subject


def get_top_level_line() -> "Any":
    """The line of the case's top-level code that is running, or 0."""
    return (case_line(MODULE_FRAMES[-1].f_lineno) or 0) if MODULE_FRAMES else 0


def state_of(subject: "Any", prefix: str, delegate: str) -> str:
    frame = getattr(subject, prefix + "frame")
    if frame is None:
        return "finished"
    if getattr(subject, prefix + "running"):
        return "running"
    if getattr(subject, delegate, None) is not None:
        return "delegating"
    # Older versions have no flag for it, but there a fresh frame is before its first instruction.
    at_start = frame.f_lasti < 0 or frame.f_lineno == frame.f_code.co_firstlineno
    return "suspended" if getattr(subject, prefix + "suspended", not at_start) else "created"


def install_hooks() -> None:
    """Turn what an interpreter would write to stderr into events."""
    if hasattr(sys, "unraisablehook"):
        sys.unraisablehook = lambda unraisable: watch("unraisable", unraisable)
    if "warning" in OBSERVERS:
        import warnings

        warnings.simplefilter("always")
        warnings.showwarning = lambda warning, *details: watch("warning", warning)
