"""Delivers one event of a guest frame to the trace function, the profiler and each monitor."""

import dis
import sys
import types
from typing import Any, Final

from mypy_extensions import i64

from yieldvm.bytecode.program import Program
from yieldvm.host.audit import AUDIT, get_muted
from yieldvm.host.vm_code import is_vm_code
from yieldvm.interpreter.tracing import state
from yieldvm.interpreter.tracing.state import (
    TOOL_COUNT,
    TRACING,
    MonitorForwarder,
    TracerForwarder,
    find_monitor,
    get_profile,
    get_tool_events,
    get_trace,
    has_tools,
    monitoring,
    unwrap_tracer,
)
from yieldvm.rules import RULES
from yieldvm.runtime.frame import Frame, get_frame_object
from yieldvm.runtime.function import HOST_FUNCTION, METHOD
from yieldvm.runtime.protocols import keep_alive
from yieldvm.runtime.proxy_frames import get_traceback
from yieldvm.runtime.thread import ThreadState

CALL_EVENTS: Final = state.PY_START | state.PY_RESUME | state.PY_THROW
RETURN_EVENTS: Final = state.PY_RETURN | state.PY_YIELD | state.PY_UNWIND

_C_EVENT_NAMES: Final = {
    state.CALL: "c_call",
    state.C_RETURN: "c_return",
    state.C_RAISE: "c_exception",
}
# A profiler does not see the call of a slot's wrapper.
_SLOT_NAMES: Final = ("__aiter__", "__anext__", "__await__", "__iter__", "__next__", "__repr__")
_EVENT_NAMES: Final[dict[int, str]] = {
    value: name for name, value in vars(monitoring.events).items()
}


def fire_event(
    frame: Frame, thread: ThreadState, event: i64, offset: i64, args: tuple[Any, ...]
) -> None:
    """`args` follow the code object in a monitor's call. `offset` is the event's location."""
    if thread.current_event or AUDIT.mute_depth:
        return
    if not TRACING.tracer_count and not TRACING.monitored_events & _get_switch(event):
        return
    thread.current_event = event
    try:
        if TRACING.tracer_count:
            _notify_tracer(frame, event, args)
            _notify_profiler(frame, event, args)
        for tool in range(TOOL_COUNT - 1, -1, -1):
            if TRACING.monitors[tool]:
                _notify_monitor(find_monitor(tool, event), frame, event, offset, args)
    finally:
        thread.current_event = 0


def _get_switch(event: i64) -> i64:
    """The end of a call is reported to the tools that have its beginning switched on."""
    return state.CALL if event & (state.C_RETURN | state.C_RAISE) else event


def _notify_tracer(frame: Frame, event: i64, args: tuple[Any, ...]) -> None:
    tracer = get_trace()
    frame_object = frame.frame_object
    if event == state.INSTRUCTION and (
        tracer is None or frame_object is None or not frame_object.vm_traces_opcodes
    ):
        frame.program.traces_opcodes = False
    if type(tracer) is not TracerForwarder:
        return
    if event & (CALL_EVENTS | RETURN_EVENTS | state.RAISE | state.STOP_ITERATION):
        state.enable_opcode_events(frame)
    if event & CALL_EVENTS:
        _call_tracer(frame, tracer.callback, "call", None)
        return
    if frame_object is None or frame_object.vm_trace is None:
        return
    local_tracer = frame_object.vm_trace
    if event & RETURN_EVENTS:
        _call_tracer(frame, local_tracer, "return", None if event == state.PY_UNWIND else args[1])
    elif event & (state.RAISE | state.STOP_ITERATION):
        error = args[1]
        _call_tracer(frame, local_tracer, "exception", (type(error), error, get_traceback(error)))
    elif event == state.INSTRUCTION:
        if frame.program.traces_opcodes:
            _call_tracer(frame, local_tracer, "opcode", None)
    elif frame_object.vm_traces_lines and (
        event == state.LINE or (event == state.JUMP and _repeats_line(frame, args[0], args[1]))
    ):
        _call_tracer(frame, local_tracer, "line", None)


def _repeats_line(frame: Frame, source: i64, target: i64) -> bool:
    """A jump back within one line is a line event for a trace function, but not for a monitor."""
    line = frame.program.get_line(target)
    return target <= source and line is not None and line == frame.program.get_line(source)


def _call_tracer(frame: Frame, tracer: Any, name: str, argument: object) -> None:
    """The result becomes the frame's `f_trace`, and an error switches tracing off."""
    frame_object = get_frame_object(frame)
    previous = frame_object.vm_trace
    try:
        result = tracer(frame_object, name, argument)
    except BaseException:
        sys.settrace(None)
        previous = frame_object.vm_trace
        frame_object.vm_trace = None
        keep_alive(previous)
        raise
    if result is not None:
        previous = frame_object.vm_trace
        frame_object.vm_trace = unwrap_tracer(result)
        keep_alive(previous)


def _notify_profiler(frame: Frame, event: i64, args: tuple[Any, ...]) -> None:
    profiler = get_profile()
    if type(profiler) is not TracerForwarder:
        return
    argument: object = None
    if event & CALL_EVENTS:
        name = "call"
    elif event & RETURN_EVENTS:
        name = "return"
        argument = None if event == state.PY_UNWIND else args[1]
    elif event in _C_EVENT_NAMES and (argument := _get_c_function(args[1], args[2])) is not None:
        name = _C_EVENT_NAMES[event]
    else:
        return
    callback = profiler.callback
    try:
        callback(get_frame_object(frame), name, argument)
    except BaseException:
        sys.setprofile(None)
        raise


def is_own_function(callee: Any) -> bool:
    """Return whether `callee` is one of the uncompiled VM's functions, which CPython has in C."""
    function = callee.__func__ if type(callee) is METHOD else callee
    if function is types.GenericAlias and function is not callee:  # as `__class_getitem__`
        return True
    return type(function) is HOST_FUNCTION and is_vm_code(get_muted(function, "__code__"))


def _get_c_function(callee: Any, first_argument: object) -> object:
    if is_own_function(callee) and callee.__name__ in _SLOT_NAMES:
        return None
    if type(callee) is types.BuiltinFunctionType or (
        type(callee) is METHOD and is_own_function(callee)
    ):
        return callee
    is_method = type(callee) is types.MethodDescriptorType or is_own_function(callee)
    if is_method and first_argument is not monitoring.MISSING:
        return callee.__get__(first_argument, type(first_argument))
    return None


def _notify_monitor(
    monitor: MonitorForwarder | None, frame: Frame, event: i64, offset: i64, args: tuple[Any, ...]
) -> None:
    if monitor is None:
        return
    program = frame.program
    switch: int = _get_switch(event)
    if not get_tool_events(monitor.tool, program) & switch:
        return
    if monitor.event == state.BRANCH and _is_branch_dropped(monitor, program, args[0]):
        return
    location = (program, int(offset), switch)
    owner = find_monitor(monitor.tool, switch) or monitor
    if location in owner.disabled_locations:
        return
    callback = monitor.callback
    if callback(program.code, *args) is not monitoring.DISABLE:
        return
    if event < state.RAISE:
        owner.disabled_locations.add(location)
    elif switch == event and RULES.exception_events_are_local:
        # CPython only switches the local event off. One that is on globally keeps firing.
        local_events = monitoring.get_local_events(monitor.tool, program.code)
        monitoring.set_local_events(monitor.tool, program.code, local_events & ~int(event))
    else:
        monitoring.register_callback(monitor.tool, event, None)
        raise ValueError(f"Cannot disable {_EVENT_NAMES[event]} events. Callback removed.")


def _is_branch_dropped(monitor: MonitorForwarder, program: Program, source: int) -> bool:
    """CPython calls a callback of the deprecated BRANCH only if the source is instrumented, which
    the END_SEND of an `async for` need not be, nor a source whose own event is disabled."""
    if get_trace() is not None or has_tools(program, state.LINE | state.INSTRUCTION):
        return False
    opname = dis.opname[program.bytecode[source]]
    if opname == "END_SEND":
        return not has_tools(program, state.STOP_ITERATION)
    own_event = state.BRANCH_LEFT if opname == "FOR_ITER" else state.BRANCH_RIGHT
    return (program, source, own_event) in monitor.disabled_locations
