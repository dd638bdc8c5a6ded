"""The attributes and methods of a frame object."""

import dis
import gc
import types
from typing import Any, Final

from yieldvm import hazards
from yieldvm.bytecode.instructions import NULL
from yieldvm.bytecode.program import CO_RESUMABLE
from yieldvm.generators.base import Resumable, as_resumable
from yieldvm.generators.closing import discard_frame
from yieldvm.generators.coroutine import Coroutine
from yieldvm.generators.finalization import finalize
from yieldvm.host import limits
from yieldvm.host.audit import audit_attribute_read, call_muted
from yieldvm.host.capi import get_object_at
from yieldvm.host.emulation import emulate_builtin_type, make_method
from yieldvm.interpreter.tracing import state as tracing
from yieldvm.rules import RULES
from yieldvm.runtime.arguments import reject_arguments
from yieldvm.runtime.frame import (
    CHAINING,
    FINISHED,
    FORWARDING,
    RUNNING,
    SUSPENDED,
    FrameObject,
    get_frame,
)
from yieldvm.runtime.locals import FrameLocalsProxy, uses_proxy
from yieldvm.runtime.protocols import keep_alive
from yieldvm.runtime.stack import get_caller
from yieldvm.runtime.thread import get_thread

_CACHE: Final[int] = dis.opmap["CACHE"]


def clear(frame_object: FrameObject, /, *args: object, **kwargs: object) -> None:
    reject_arguments(frame_object, "clear", args, kwargs)
    state = get_frame(frame_object).state
    if state == CHAINING:
        hazards.record_hazard(hazards.ENTERED_WHILE_THROWN_INTO)
    if state in (RUNNING, FORWARDING, CHAINING):
        raise RuntimeError("cannot clear an executing frame")
    generator = _get_generator(frame_object)
    if generator is None:
        _clear_variables(frame_object)
    elif state == SUSPENDED:
        raise RuntimeError(f"cannot clear {RULES.suspended_frame_article} suspended frame")
    elif RULES.clear_finalizes_generator:
        finalize(generator)
    else:
        if type(generator) is Coroutine:
            finalize(generator)  # which only warns, as it has not started
        if generator.vm_frame is not None:
            discard_frame(generator)


def _clear_variables(frame_object: FrameObject) -> None:
    frame = get_frame(frame_object)
    if frame_object.vm_locals_access_depth:
        hazards.record_hazard(hazards.FRAME_CLEARED_IN_LOCALS_ACCESS)
    _set_trace(frame_object, None)
    released = [frame_object.vm_overwritten, frame_object.vm_extra_locals]
    frame_object.vm_extra_locals = None
    frame_object.vm_overwritten = None
    released.clear()
    for slot in range(len(frame.slots) - 1, -1, -1):
        frame.slots[slot] = NULL
    released.append(frame.namespace)
    frame.namespace = None


def _get_generator(frame_object: FrameObject) -> Resumable | None:
    """A generator that has outlived its finalisation has left no address, and is searched for."""
    frame = get_frame(frame_object)
    if frame.state == FINISHED or not frame.program.flags & CO_RESUMABLE:
        return None
    if frame.generator_address:
        return as_resumable(call_muted(get_object_at, frame.generator_address))
    for referrer in call_muted(gc.get_referrers, frame):
        generator = as_resumable(referrer)
        if generator is not None and generator.vm_frame is frame:
            return generator
    return None


def _get_builtins(frame_object: FrameObject) -> object:
    return get_frame(frame_object).function.vm_builtins


def _get_code(frame_object: FrameObject) -> object:
    audit_attribute_read(frame_object, "f_code")
    return get_frame(frame_object).program.code


def _get_globals(frame_object: FrameObject) -> object:
    return get_frame(frame_object).function.vm_globals


def _get_locals(frame_object: FrameObject) -> object:
    frame = get_frame(frame_object)
    if uses_proxy(frame):
        return FrameLocalsProxy(frame_object)
    if frame.namespace is None:
        frame.namespace = {}
    return frame.namespace


def _get_lasti(frame_object: FrameObject) -> int:
    return get_frame(frame_object).lasti


def _get_lineno(frame_object: FrameObject) -> int | None:
    frame = get_frame(frame_object)
    program = frame.program
    # Once CPython has traced a code object's lines, an inline cache entry has none.
    if program.line_starts is not None and program.bytecode[frame.lasti] == _CACHE:
        return None
    return program.get_line(frame.lasti)


def _set_lineno(frame_object: FrameObject, line: object) -> None:
    if type(line) is not int:
        raise ValueError("lineno must be an integer")
    event = get_thread().current_event
    if not event:
        raise ValueError("f_lineno can only be set in a trace function")
    if event == tracing.PY_START:
        raise ValueError("can't jump from the 'call' trace event of a new frame")
    if event & (tracing.CALL | tracing.C_RETURN):
        raise ValueError("can't jump during a call")
    if not event & tracing.JUMPABLE_EVENTS:
        raise ValueError("can only jump from a 'line' trace event")
    limits.record_limit(limits.LINE_JUMPS)
    raise ValueError("yieldvm cannot jump to another line")


def _delete_lineno(frame_object: FrameObject) -> None:
    raise AttributeError("attribute 'f_lineno' of 'frame' objects cannot be deleted")


def _get_trace(frame_object: FrameObject) -> object:
    return frame_object.vm_trace


def _set_trace(frame_object: FrameObject, function: object) -> None:
    previous = frame_object.vm_trace
    frame_object.vm_trace = function
    if function is not None and function is not previous and frame_object.vm_traces_opcodes:
        get_frame(frame_object).program.traces_opcodes = True
    keep_alive(previous)


def _validate_bool(value: object) -> bool:
    if type(value) is not bool:
        raise TypeError("attribute value type must be bool")
    return value


def _get_trace_lines(frame_object: FrameObject) -> bool:
    return frame_object.vm_traces_lines


def _set_trace_lines(frame_object: FrameObject, value: object) -> None:
    frame_object.vm_traces_lines = _validate_bool(value)


def _delete_trace_lines(frame_object: FrameObject) -> None:
    raise TypeError("can't delete numeric/char attribute")


def _get_trace_opcodes(frame_object: FrameObject) -> bool:
    return frame_object.vm_traces_opcodes


def _set_trace_opcodes(frame_object: FrameObject, value: object) -> None:
    """In a frame's first event it has no `f_trace` yet, so opcode events do not begin."""
    frame_object.vm_traces_opcodes = _validate_bool(value)
    if value is False or frame_object.vm_trace is not None:
        get_frame(frame_object).program.traces_opcodes = value is True


def _delete_trace_opcodes(frame_object: FrameObject) -> None:
    raise AttributeError("attribute 'f_trace_opcodes' of 'frame' objects cannot be deleted")


_ATTRIBUTES: dict[str, Any] = {
    "clear": make_method(clear),
    "f_back": get_caller,
    "f_builtins": _get_builtins,
    "f_code": _get_code,
    "f_generator": _get_generator,
    "f_globals": _get_globals,
    "f_lasti": _get_lasti,
    "f_lineno": (_get_lineno, _set_lineno, _delete_lineno),
    "f_locals": _get_locals,
    "f_trace": (_get_trace, _set_trace),
    "f_trace_lines": (_get_trace_lines, _set_trace_lines, _delete_trace_lines),
    "f_trace_opcodes": (_get_trace_opcodes, _set_trace_opcodes, _delete_trace_opcodes),
}
emulate_builtin_type(FrameObject, types.FrameType, _ATTRIBUTES)
