"""The instrumented calls, loops and delegations, whose events depend on how they end."""

from typing import Any, Final

from mypy_extensions import i64

from yieldvm.bytecode.decoder import find_target, get_next_offset
from yieldvm.bytecode.instructions import CALL, CALL_STAR, NULL, Instruction
from yieldvm.generators.base import (
    Resumable,
    as_resumable,
    get_state,
    is_finished,
    is_host_generator,
)
from yieldvm.generators.generator import Generator
from yieldvm.generators.sending import advance
from yieldvm.interpreter import calls, iteration
from yieldvm.interpreter.host_callees import call_host
from yieldvm.interpreter.operands import deliver
from yieldvm.interpreter.tracing import state
from yieldvm.interpreter.tracing.state import get_profile, get_trace, has_tools, monitoring
from yieldvm.interpreter.tracing.tools import fire_event, is_own_function
from yieldvm.rules import RULES
from yieldvm.runtime.frame import SUSPENDED, Frame
from yieldvm.runtime.function import HOST_FUNCTION, METHOD, Function
from yieldvm.runtime.protocols import get_type_name, is_instance, is_iterator
from yieldvm.runtime.proxy_frames import get_traceback, strip_vm_entries
from yieldvm.runtime.raising import (
    chain_context,
    create_exception,
    get_handled_exception,
    restore_error,
)
from yieldvm.runtime.thread import ThreadState

# Other built-in iterators end without creating a StopIteration, unless it has a value or comes
# from their `send` method.
_ALWAYS_RAISING_TYPES: Final = (
    "anext_awaitable",
    "async_generator_asend",
    "async_generator_athrow",
    "_asyncio.FutureIter",
)
_SPECIALIZATION_BLOCKERS: Final = state.LINE | state.INSTRUCTION | state.BRANCH_LEFT


def _is_python_function(callee: object) -> bool:
    if type(callee) is HOST_FUNCTION or type(callee) is METHOD:
        return not is_own_function(callee)
    return type(callee) is Function


def observe_call(frame: Frame, instruction: Instruction, thread: ThreadState) -> None:
    slots: list[Any] = frame.slots
    low = instruction.low
    if instruction.base_op != CALL:
        calls.convert_star_arguments(slots, instruction)
    elif type(slots[low]) is METHOD and slots[low + 1] is NULL and not is_own_function(slots[low]):
        slots[low + 1] = slots[low].__self__
        slots[low] = slots[low].__func__
    fire_event(frame, thread, state.CALL, instruction.offset, _describe_call(slots, instruction))
    if _is_python_function(slots[low]):
        is_inline = instruction.base_op == CALL or _inlines_star_call(frame, slots[low])
        try:
            result = _call(frame, instruction, thread)
        except BaseException as error:
            frame.has_inline_error = is_inline and _has_left_frame(error)
            raise
        deliver(frame, slots, instruction, result)
        return
    result = _call_with_end_event(frame, instruction, thread, _describe_call(slots, instruction))
    deliver(frame, slots, instruction, result)


def _inlines_star_call(frame: Frame, callee: object) -> bool:
    return type(callee) is not METHOD and not _has_call_tools(frame)


def _has_call_tools(frame: Frame) -> bool:
    return get_profile() is not None or has_tools(frame.program, state.CALL)


def _has_left_frame(error: BaseException) -> bool:
    """An error from binding arguments has not."""
    return get_traceback(strip_vm_entries(error)) is not None or type(error) is not TypeError


def observe_super(frame: Frame, instruction: Instruction, thread: ThreadState) -> None:
    """LOAD_SUPER_ATTR includes the call of `super`."""
    slots: list[Any] = frame.slots
    name, has_arguments = instruction.argument
    first_argument = slots[instruction.low + 1] if has_arguments else monitoring.MISSING
    args = (instruction.offset, slots[instruction.low], first_argument)
    fire_event(frame, thread, state.CALL, instruction.offset, args)
    value = getattr(_call_with_end_event(frame, instruction, thread, args), name)
    deliver(frame, slots, instruction, value)


def _call_with_end_event(
    frame: Frame, instruction: Instruction, thread: ThreadState, args: tuple[object, ...]
) -> object:
    if not _has_call_tools(frame):  # a tool that this call installs does not see its end
        return _call(frame, instruction, thread)
    errors: list[BaseException] = []
    result = None
    try:
        result = _call(frame, instruction, thread)
    except BaseException as error:
        errors.append(strip_vm_entries(error))
    fire_event(frame, thread, state.C_RAISE if errors else state.C_RETURN, instruction.offset, args)
    if errors:
        restore_error(errors.pop())
    return result


def _call(frame: Frame, instruction: Instruction, thread: ThreadState) -> object:
    slots = frame.slots
    if instruction.base_op == CALL:
        return calls.call(frame, slots, instruction, thread)
    if instruction.base_op == CALL_STAR:
        return calls.call_star(frame, slots, instruction, thread)
    args = slots[instruction.low + 1 : instruction.high] if instruction.argument[1] else []
    return call_host(frame, thread, slots[instruction.low], args, None)


def _describe_call(slots: list[Any], instruction: Instruction) -> tuple[object, ...]:
    """Return the offset, the callee and the first argument."""
    low = instruction.low
    if instruction.base_op == CALL:
        arguments = [value for value in slots[low + 1 : instruction.high] if value is not NULL]
    else:
        arguments = list(slots[low + 2])
    return (instruction.offset, slots[low], arguments[0] if arguments else monitoring.MISSING)


def observe_iteration(frame: Frame, instruction: Instruction, thread: ThreadState) -> None:
    slots: list[Any] = frame.slots
    iterator = slots[instruction.first]
    stops: list[object] = []
    if (
        type(iterator) is Generator
        and _is_specialized(frame, instruction)
        and _can_resume(iterator)
    ):
        try:
            value = advance(iterator, thread, None)
        except BaseException:
            frame.has_inline_error = True
            raise
        if is_finished(iterator):
            fire_stop_iteration(frame, thread, instruction.target_offset - 2, value)
            value = NULL
    elif is_iterator(iterator):
        try:
            value = next(iterator)
        except StopIteration as stop:
            stops.append(strip_vm_entries(stop))
            value = NULL
    else:
        iteration.iterate(frame, slots, instruction, thread)  # for its error
        return
    if value is NULL:
        _fire_swallowed_stop(frame, instruction, thread, iterator, stops, False)
        frame.pc = find_target(frame.program, instruction)
        return
    deliver(frame, slots, instruction, value)
    args = (instruction.offset, get_next_offset(frame.program.bytecode, instruction.offset))
    fire_event(frame, thread, state.BRANCH_LEFT, instruction.offset, args)


def _can_resume(generator: Resumable) -> bool:
    return get_state(generator) <= SUSPENDED


def _is_specialized(frame: Frame, instruction: Instruction) -> bool:
    """From its second execution CPython runs a generator inline, unless a tool is on the FOR_ITER.
    The generator's end is then a STOP_ITERATION event, in place of a RAISE or none."""
    if get_trace() is not None or has_tools(frame.program, _SPECIALIZATION_BLOCKERS):
        return False
    return frame.program.count_traced_execution(instruction.offset) > 1


def observe_send(frame: Frame, instruction: Instruction, thread: ThreadState) -> None:
    stops: list[object] = []
    receiver = frame.slots[instruction.delegate_slot]
    is_sent = frame.slots[instruction.result] is not None
    generator = as_resumable(receiver)
    can_resume = is_host_generator(receiver) if generator is None else _can_resume(generator)
    try:
        value = iteration.send_to_delegate(frame.slots, instruction, thread, stops)
    except BaseException as error:
        frame.has_inline_error = can_resume and _has_left_frame(error)
        raise
    if value is NULL:
        if RULES.send_reports_stop_iteration and not is_host_generator(receiver):
            _fire_swallowed_stop(frame, instruction, thread, receiver, stops, is_sent)
        frame.pc = find_target(frame.program, instruction)
    else:
        frame.slots[instruction.result] = value


def _fire_swallowed_stop(
    frame: Frame,
    instruction: Instruction,
    thread: ThreadState,
    iterator: object,
    stops: list[Any],
    is_sent: bool,
) -> None:
    """Report the StopIteration that ended `iterator`, if CPython's would have created one."""
    if stops and (
        is_sent
        or get_traceback(stops[0]) is not None
        or stops[0].args
        or get_type_name(iterator) in _ALWAYS_RAISING_TYPES
    ):
        fire_event(frame, thread, state.RAISE, instruction.offset, (instruction.offset, stops[0]))


def fire_stop_iteration(frame: Frame, thread: ThreadState, offset: i64, value: Any) -> None:
    """A generator that runs inline returns without an exception, so one is made for the tools."""
    stop = value if is_instance(value, StopIteration) else create_exception(StopIteration, value)
    chain_context(stop, get_handled_exception())
    fire_event(frame, thread, state.STOP_ITERATION, offset, (offset, stop))
