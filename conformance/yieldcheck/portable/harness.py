"""What runs between the cases of a batch, in a batch script and in a forked worker alike.

A batch prints START, and then for each case: the case's own output, CLEANUP and the output of its
finalisers (if there may be any), TRACE, its events, and DONE. In a batch script, `gc` and `sys` are
None where the side lacks them.
"""

import gc
import sys

from yieldcheck.portable.probe import KEPT, NOTING, install_hooks
from yieldcheck.portable.recording import EVENTS, LINE_OFFSETS, LISTENERS, MAX_EVENTS, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

START = "@yieldcheck:start@"
CLEANUP = "@yieldcheck:cleanup@"
TRACE = "@yieldcheck:trace@"
DONE = "@yieldcheck:done@"
EXIT = "@yieldcheck:exit@"  # from a forked worker, before the exit status of the batch
EVENT = "@yieldcheck:event@"  # before each event of a batch that streams them
NOTE = "@yieldcheck:note@"  # starts a line among the events that is about the case, not part of it

# The flags of a case.
PROBED = 1
CHANGES_SETTINGS = 2
PRECEDES_COLLECTION = 4  # the next case runs the collector, which must find nothing of this one


def try_call(owner: object, name: str, *arguments: object) -> "Any":
    """A young Python may lack the function, or have a stub that raises."""
    try:
        return getattr(owner, name)(*arguments)
    except Exception:
        return None


STDOUT: "Any" = getattr(sys, "stdout", None)
# MicroPython and its forks run no finalisers, and cannot allocate with the collector disabled.
HAS_FINALISERS = hasattr(gc, "collect") and not hasattr(gc, "mem_free")
# Elsewhere, free-threaded builds included, each collection walks the whole heap.
CAN_FREEZE = "t" not in getattr(sys, "abiflags", "") and bool(
    try_call(gc, "freeze") or try_call(gc, "get_freeze_count")
)
MAX_STREAMED_EVENTS = 2000
MONITORING_TOOL = 4  # the id that cases use
LAST_EVENTS: "list[str]" = []


def start_batch(is_streaming: bool, is_noting: bool) -> None:
    if is_streaming:
        LISTENERS.append(stream_event)
    if is_noting:
        NOTING.append(True)
    reset_settings()
    if CAN_FREEZE:
        gc.freeze()
    print_now(START)


def print_now(text: str) -> None:
    print(text)
    if hasattr(STDOUT, "flush"):
        STDOUT.flush()


def stream_event(event: str) -> None:
    if len(EVENTS) <= MAX_STREAMED_EVENTS:
        print_now(EVENT + event)


def begin_case(program_offset: int, driver_line: int, driver_offset: int) -> None:
    LINE_OFFSETS[:] = [program_offset, driver_line, driver_offset]
    EVENTS[:] = []  # those of earlier cases' finalisers


def record_uncaught(error: BaseException, flags: int) -> None:
    if type(error).__name__ != "SystemExit" or (error.args and error.args[0]):
        # A plain case may run as a script of its own, of which only the exception's type is known.
        LAST_EVENTS.append("uncaught " + (show(error) if flags & PROBED else type(error).__name__))


def take_events(flags: int) -> str:
    if len(EVENTS) >= MAX_EVENTS and flags & PROBED:
        EVENTS[:], LAST_EVENTS[:] = [], ["crash output limit"]
    events = "\n".join(EVENTS + LAST_EVENTS if flags & PROBED else LAST_EVENTS)
    LAST_EVENTS[:] = []
    if flags & CHANGES_SETTINGS:
        reset_settings()
    if HAS_FINALISERS or not flags & PROBED:
        print(CLEANUP)
    return events


def end_case(variables: "dict[str, Any]", initial: "dict[str, Any]", flags: int) -> None:
    """Print the trace once the case's objects are gone, and `variables` equals `initial` again."""
    events = take_events(flags)
    for round_index in range(8):  # a finaliser may bind globals, or make more garbage
        event_count = len(EVENTS)
        # One by one: after `clear`, PyPy's code still finds the globals that it has cached.
        for name in [name for name in variables if name not in initial]:
            variables.pop(name, None)
        variables.update(initial)
        KEPT[:] = []
        is_collected = True
        if CAN_FREEZE:
            is_collected = not gc.collect() or len(EVENTS) == event_count
        elif flags & PRECEDES_COLLECTION and HAS_FINALISERS:
            try_call(gc, "collect")
            is_collected = round_index >= 2 and len(EVENTS) == event_count
        if is_collected and len(variables) == len(initial) and not KEPT:
            break
    if CAN_FREEZE:
        gc.freeze()  # a later case's collection neither walks nor finalises what survived
    if flags & CHANGES_SETTINGS:
        reset_settings()
    print_now(TRACE + events + DONE)


def reset_settings() -> None:
    if getattr(sys, "stdout", None) is not STDOUT:
        sys.stdout = STDOUT
    if HAS_FINALISERS:
        try_call(gc, "disable")  # finalisers run only where a case asks for a collection
    try_call(getattr(sys, "modules", {}).get("warnings"), "resetwarnings")
    install_hooks()
    try_call(sys, "set_asyncgen_hooks", None, None)
    try_call(sys, "set_coroutine_origin_tracking_depth", 0)
    for getter, setter in (("gettrace", "settrace"), ("getprofile", "setprofile")):
        if try_call(sys, getter) or not hasattr(sys, getter):
            try_call(sys, setter, None)
    monitoring = getattr(sys, "monitoring", None)
    if monitoring and try_call(monitoring, "get_tool", MONITORING_TOOL):
        monitoring.set_events(MONITORING_TOOL, 0)
        monitoring.free_tool_id(MONITORING_TOOL)


def note_jit_code(variables: "dict[str, Any]") -> None:
    """Add a note if CPython's JIT has installed an executor in one of the case's functions."""
    opcode, native = __import__("opcode").opmap["ENTER_EXECUTOR"], __import__("_opcode")
    pending: "list[Any]" = []
    for value in list(variables.values()):
        members = list(vars(value).values()) if type(value) is type else [value]
        pending += [member.__code__ for member in members if type(member) is type(end_case)]
    while pending:
        code = pending.pop()
        if not code.co_qualname.startswith("yc_"):  # the probe's
            for index, byte in enumerate(code._co_code_adaptive[::2]):
                # The byte may also be part of an inline cache.
                if byte == opcode and try_call(native, "get_executor", code, 2 * index) is not None:
                    LAST_EVENTS.append(NOTE + "jit")
                    return
            pending += [constant for constant in code.co_consts if type(constant) is type(code)]
