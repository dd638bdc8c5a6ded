"""Raising an exception in a frame, and unwinding the frame's stack to a handler."""

from typing import Any

from mypy_extensions import i64

from yieldvm.bytecode.decoder import find_entry
from yieldvm.bytecode.instructions import NO_INDEX, NULL
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR, Handler
from yieldvm.generators.base import get_kind_name
from yieldvm.host.limits import LIMIT_LOG, check_error
from yieldvm.runtime.frame import RERAISED, Frame, get_frame_object
from yieldvm.runtime.function import HOST_FUNCTION, METHOD
from yieldvm.runtime.host_calls import call_with_proxy_frames
from yieldvm.runtime.protocols import is_instance, keep_alive
from yieldvm.runtime.proxy_frames import (
    add_traceback_entry,
    get_traceback,
    is_builtin_exception,
    strip_vm_entries,
)
from yieldvm.runtime.raising import (
    STOP_ASYNC_ITERATION,
    STOP_ITERATION,
    chain_context,
    create_exception,
    get_handled_exception,
    get_stop_value,
    is_exception,
    is_exception_class,
    set_cause,
    set_context,
    set_error,
    set_reraised_error,
    take_error,
)


def unwind(frame: Frame) -> bool:
    """Go to the handler of the frame's error, or return False if there is none."""
    handler = frame.program.find_handler(frame.error_offset)
    if handler is not None and handler.only_checks_stop and not _is_stop(frame.error):
        handler = None
    if handler is None and frame.error_origin != RERAISED:
        get_frame_object(frame, True)
    record_traceback(frame)
    return enter_handler(frame, handler)


def _is_stop(error: object) -> bool:
    cls = type(error)
    if is_builtin_exception(cls):
        return cls is STOP_ITERATION or cls is STOP_ASYNC_ITERATION
    return is_instance(error, STOP_ITERATION) or is_instance(error, STOP_ASYNC_ITERATION)


def record_traceback(frame: Frame) -> None:
    if frame.error is not None and frame.error_origin != RERAISED:
        add_traceback_entry(frame.error, frame)
        if LIMIT_LOG.on_change is not None:
            check_error(frame.error)


def enter_handler(frame: Frame, handler: Handler | None) -> bool:
    """Pop the stack down to the handler's depth, and move the frame's error onto it."""
    program = frame.program
    top = program.stack_base if handler is None else handler.top
    slots = frame.slots
    slot: i64 = len(slots)
    while slot > top:
        slot -= 1
        if slots[slot] is not NULL:
            slots[slot] = NULL
    if handler is not None:
        if handler.pushes_lasti:
            slots[top] = frame.lasti
            top += 1
        slots[top] = take_error(frame)
        if handler.target == NO_INDEX:
            handler.target = find_entry(program, handler.offset, top + 1)
        frame.pc = handler.target
    return handler is not None


# The actions of APPLY instructions.


def execute_raise(frame: Frame, argument: object, operands: list[Any]) -> None:
    if not operands:
        if get_handled_exception() is None:
            raise RuntimeError("No active exception to reraise")
        set_reraised_error(frame, get_handled_exception())
        return
    error = _convert_to_exception(operands[0], "exceptions must derive from BaseException")
    if len(operands) == 2:
        cause = operands[1]
        if cause is not None:
            cause = _convert_to_exception(cause, "exception causes must derive from BaseException")
        set_cause(error, cause)
    cls = type(error) if error is operands[0] else operands[0]
    is_plain = type(error) is cls and type(cls) is type
    if not is_plain and not issubclass(type(error), cls):  # by its `__new__`, or its metaclass
        error = create_exception(cls, error)
    set_error(frame, chain_context(error, get_handled_exception()))


def _convert_to_exception(value: Any, message: str) -> BaseException:
    if not is_exception(value):
        if not is_exception_class(value):
            raise TypeError(message)
        cls = value
        value = cls()
        if not is_exception(value):
            raise TypeError(
                f"calling {cls!r} should have returned an instance of BaseException, "
                f"not {type(value)!r}"
            )
    error: BaseException = value
    return error


def convert_stop_iteration(frame: Frame, argument: object, operands: list[Any]) -> object:
    """PEP 479: a StopIteration that escaped a generator's body would look like a normal end."""
    error = operands[0]
    flags = frame.program.flags
    if is_instance(error, STOP_ITERATION):
        name = "StopIteration"
    elif flags & CO_ASYNC_GENERATOR and is_instance(error, STOP_ASYNC_ITERATION):
        name = "StopAsyncIteration"
    else:
        return error
    converted = RuntimeError(f"{get_kind_name(flags)} raised {name}")
    set_cause(converted, error)
    set_context(converted, error)
    return converted


def end_thrown_delegation(frame: Frame, argument: object, operands: list[Any]) -> object:
    """An error was thrown in at a `yield from`. StopIteration there is the delegate's result."""
    error = operands.pop()
    if _is_stop(error) and is_instance(error, STOP_ITERATION):
        return [*[None] * (len(operands) - 1), get_stop_value(error)]
    set_reraised_error(frame, error)
    return None


def end_async_for(frame: Frame, argument: object, operands: list[Any]) -> None:
    if not is_instance(operands[1], STOP_ASYNC_ITERATION):
        set_reraised_error(frame, operands[1])


def call_exit_with_error(frame: Frame, argument: object, operands: list[Any]) -> object:
    method, error = operands[0], operands[-1]
    args = (type(error), error, get_traceback(error))
    if type(method) is METHOD and type(method.__func__) is HOST_FUNCTION:
        return call_with_proxy_frames(method, args)
    return method(*args)


def split_group(frame: Frame, split: Any, operands: list[Any]) -> object:
    """`except*`: push what did not match and what did, and handle the latter."""
    parts = split(*operands)
    matched = parts[1]
    if matched is not None:
        if get_traceback(matched) is not None and get_traceback(strip_vm_entries(matched)) is None:
            add_traceback_entry(matched, frame)  # a new wrapper, made in the borrowed frame
        previous = frame.handled
        frame.handled = matched
        keep_alive(previous)
    return parts
