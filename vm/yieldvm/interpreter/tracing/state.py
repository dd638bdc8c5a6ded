"""The events, the forwarders, and whether any tool is listening."""

import sys
import weakref
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from yieldvm import hazards
from yieldvm.bytecode.program import Program
from yieldvm.host import PACKAGE_PREFIX
from yieldvm.host.audit import AUDIT, get_address, get_muted
from yieldvm.host.vm_code import is_vm_code
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import HOST_FUNCTION, METHOD, Function
from yieldvm.runtime.stack import translate_host_frame
from yieldvm.runtime.thread import get_all_threads, get_thread

# The values of `sys.monitoring.events`.
PY_START: Final = 1 << 0
PY_RESUME: Final = 1 << 1
PY_RETURN: Final = 1 << 2
PY_YIELD: Final = 1 << 3
CALL: Final = 1 << 4
LINE: Final = 1 << 5
INSTRUCTION: Final = 1 << 6
JUMP: Final = 1 << 7
BRANCH_LEFT: Final = 1 << 8
BRANCH_RIGHT: Final = 1 << 9
STOP_ITERATION: Final = 1 << 10
RAISE: Final = 1 << 11
EXCEPTION_HANDLED: Final = 1 << 12
PY_UNWIND: Final = 1 << 13
PY_THROW: Final = 1 << 14
RERAISE: Final = 1 << 15
C_RETURN: Final = 1 << 16
C_RAISE: Final = 1 << 17
BRANCH: Final = 1 << 18
UNTRACED: Final = 1 << 30  # not an event: marks other code that must not be traced

JUMPABLE_EVENTS: Final = PY_RESUME | PY_YIELD | LINE | JUMP | BRANCH_LEFT | BRANCH_RIGHT
TOOL_COUNT: Final = 6

_PACKAGE_PREFIX: Final[str] = PACKAGE_PREFIX

monitoring: Final[Any] = sys.monitoring
get_trace: Final[Any] = sys.gettrace
get_profile: Final[Any] = sys.getprofile
set_trace: Final[Any] = sys.settrace
set_profile: Final[Any] = sys.setprofile


@final
class TracingState:
    def __init__(self) -> None:
        self.is_active = False
        self.has_been_active = False
        self.tracer_count: i64 = 0  # of TracerForwarder objects
        # For each tool, weak references to its MonitorForwarder objects, by event.
        self.monitors: list[dict[int, Any]] = [{} for _ in range(TOOL_COUNT)]
        # For each tool, the code objects that have had local events, by address. The host clears
        # a tool's local events only when it runs the code, which it never does.
        self.local_codes: list[dict[object, object]] = [{} for _ in range(TOOL_COUNT)]
        self.version: i64 = 0  # counts the changes of tools
        self.monitored_events: i64 = 0  # includes every event that is on for any code

    def instrument(self, program: Program) -> None:
        has_other_tool = self.tracer_count > 1 or self.monitored_events != 0
        if program.traces_opcodes and has_other_tool and program.tools_version != self.version:
            hazards.record_hazard(hazards.TOOL_JOINS_OPCODE_TRACING)
        program.tools_version = self.version
        program.set_instrumented(True)

    def refresh(self) -> None:
        self.version += 1
        events: i64 = 0
        for tool, monitors in enumerate(self.monitors):
            if monitors:
                events |= -1 if self.local_codes[tool] else monitoring.get_events(tool)
        self.monitored_events = events
        self.is_active = self.tracer_count > 0 or events != 0
        if self.is_active:
            self.has_been_active = True
            for thread in get_all_threads().values():
                frame = thread.top
                while frame is not None:
                    self.instrument(frame.program)
                    frame = frame.back


TRACING: Final = TracingState()


def _is_hidden(code: Any) -> bool:
    return AUDIT.mute_depth > 0 or get_thread().current_event != 0 or is_vm_code(code)


def _call_as_callback(callback: Any, event: i64, args: tuple[object, ...]) -> object:
    thread = get_thread()
    thread.current_event = event
    try:
        return callback(*args)
    finally:
        thread.current_event = 0


class LocalForwarder:
    """The `f_trace` of a host frame."""

    def __init__(self, callback: object) -> None:
        self.callback: Any = callback

    def __call__(self, host_frame: Any, event: str, argument: object) -> object:
        code = get_muted(host_frame, "f_code") if AUDIT.has_hooks else host_frame.f_code
        # Uncompiled, nearly every call is for the VM's own frames, so that test comes first.
        if code.co_filename.startswith(_PACKAGE_PREFIX) or _is_hidden(code):
            return None
        args = (translate_host_frame(host_frame), event, argument)
        result = _call_as_callback(self.callback, LINE, args)
        return None if result is None else LocalForwarder(unwrap_tracer(result))


@final
class TracerForwarder(LocalForwarder):
    """A thread's trace function or profile function."""

    def __init__(self, callback: object) -> None:
        super().__init__(callback)
        self.state = TRACING  # a module's globals may be gone when `__del__` runs
        self.state.tracer_count += 1

    def __del__(self) -> None:
        self.state.tracer_count -= 1
        if self.state.tracer_count == 0 and not sys.is_finalizing():
            self.state.refresh()


def unwrap_tracer(tracer: object) -> object:
    return tracer.callback if type(tracer) is TracerForwarder else tracer


@final
@mypyc_attr(weakrefs=True)
class MonitorForwarder:
    """One tool's callback for one event."""

    def __init__(self, callback: object, tool: int, event: i64) -> None:
        self.callback: Any = callback
        self.tool = tool
        self.event = event
        self.disabled_locations: set[tuple[Program, int, int]] = set()  # with offset and event

    def __call__(self, code: Any, *args: object) -> object:
        if _is_hidden(code):
            return monitoring.DISABLE if self.event < RAISE and is_vm_code(code) else None
        return _call_as_callback(self.callback, self.event, (code, *args))


def register_monitor(forwarder: MonitorForwarder, event: int) -> None:
    monitors = TRACING.monitors[forwarder.tool]

    def unregister(reference: object) -> None:
        if monitors.get(event) is reference:
            del monitors[event]
            if not sys.is_finalizing():
                TRACING.refresh()

    monitors[event] = weakref.ref(forwarder, unregister)


def find_monitor(tool: int, event: int) -> MonitorForwarder | None:
    reference = TRACING.monitors[tool].get(event)
    forwarder: MonitorForwarder | None = None if reference is None else reference()
    return forwarder


def get_tool_events(tool: int, program: Program) -> int:
    events: int = monitoring.get_events(tool)
    if TRACING.local_codes[tool] and get_address(program.code) in TRACING.local_codes[tool]:
        events |= monitoring.get_local_events(tool, program.code)
    return events


def has_tools(program: Program, events: i64) -> bool:
    if not TRACING.monitored_events & events:
        return False
    for tool in range(TOOL_COUNT):
        if TRACING.monitors[tool] and get_tool_events(tool, program) & events:
            return True
    return False


def enable_opcode_events(frame: Frame) -> None:
    frame_object = frame.frame_object
    if frame_object is not None and frame_object.vm_traces_opcodes:
        frame.program.traces_opcodes = True


def has_unwind_tools(program: Program) -> bool:
    return TRACING.is_active and (TRACING.tracer_count > 0 or has_tools(program, PY_UNWIND))


def _is_python_function(tracer: object) -> bool:
    return type(tracer) is HOST_FUNCTION or type(tracer) is METHOD or type(tracer) is Function


def adopt_host_tracers() -> bool:
    """Let functions that host code has installed see guest frames. Return whether any was."""
    has_adopted = False
    if _is_python_function(get_trace()):
        set_trace(TracerForwarder(get_trace()))
        has_adopted = True
    if _is_python_function(get_profile()):
        set_profile(TracerForwarder(get_profile()))
        has_adopted = True
    if has_adopted or TRACING.is_active:
        TRACING.refresh()
    return has_adopted


def restore_host_tracers() -> None:
    if type(get_trace()) is TracerForwarder:
        set_trace(unwrap_tracer(get_trace()))
    if type(get_profile()) is TracerForwarder:
        set_profile(unwrap_tracer(get_profile()))
