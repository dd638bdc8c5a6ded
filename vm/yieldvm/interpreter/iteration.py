"""`for`, `yield from` and `await`: the instructions that advance an iterator."""

from typing import Any, Final

from yieldvm.bytecode.instructions import DELEGATE, NULL, Instruction
from yieldvm.generators.async_generator import SendAwaitable, advance_awaitable, is_at_yield
from yieldvm.generators.base import as_resumable, is_finished
from yieldvm.generators.delegation import continue_at_yield
from yieldvm.generators.generator import Generator
from yieldvm.generators.iterators import get_yield_from_iterator
from yieldvm.generators.sending import advance
from yieldvm.interpreter.operands import deliver, read_first, release, suspend
from yieldvm.rules import RULES
from yieldvm.runtime.frame import SUSPENDED, Frame
from yieldvm.runtime.protocols import get_type_name, is_immutable_type, is_iterator
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import STOP_ITERATION, get_stop_value
from yieldvm.runtime.thread import ThreadState

_next: Final[Any] = next


def begin_iteration(frame: Frame, slots: list[Any], instruction: Instruction) -> None:
    """GET_ITER, whose `number` is 1 before `yield from`.

    Where an iterator has a second slot, CPython indexes a plain sequence without creating an
    iterator. The sequence then lives until the loop ends, and is itself the delegate.
    """
    iterable = read_first(frame, slots, instruction)
    is_delegate = instruction.number == 1
    iterator = get_yield_from_iterator(frame, iterable) if is_delegate else iter(iterable)
    if RULES.iterator_slot_count == 1:
        del iterable
        deliver(frame, slots, instruction, iterator)
        return
    release(slots, instruction)
    cls = type(iterable)
    if cls is list or cls is tuple or cls is str or cls is bytes:
        slots[instruction.low] = iterable if is_delegate else iterator
        slots[instruction.low + 1] = iterator if is_delegate else iterable
    else:
        slots[instruction.low] = iterator


def iterate(frame: Frame, slots: list[Any], instruction: Instruction, thread: ThreadState) -> bool:
    """Execute one turn of a `for` loop. Return False when the iterator is exhausted."""
    value = _get_next_value(slots[instruction.first], thread)
    if value is NULL:
        return False
    deliver(frame, slots, instruction, value)
    return True


def _get_next_value(iterator: Any, thread: ThreadState) -> object:
    if type(iterator) is Generator and not iterator.vm_program.is_lambda:  # it may raise a stop
        value = advance(iterator, thread, None)
        return NULL if is_finished(iterator) else value
    try:
        return _next(iterator, NULL)
    except TypeError:
        if is_iterator(iterator) or is_immutable_type(type(iterator)):
            raise
    # A class with no __next__ has a default one, which `next` does not call and a loop does.
    raise TypeError(f"'{get_type_name(iterator)}' object is not iterable")


def delegate(
    frame: Frame, slots: list[Any], instruction: Instruction, thread: ThreadState
) -> object:
    """Execute one turn of `yield from` or `await`: send the top of the stack to the delegate.

    If that yields, so does this frame, to come back to this same instruction. If it has finished,
    its result replaces the sent value, and NULL is returned.
    """
    value = send_to_delegate(slots, instruction, thread, None)
    if value is NULL:
        return NULL
    if instruction.op != DELEGATE:  # the delegate has started tracing
        continue_at_yield(frame, instruction.result, value)
        return NULL
    slots[instruction.result] = NULL
    suspend(frame, instruction, SUSPENDED)
    frame.pc = frame.suspended_index
    return value


def send_to_delegate(
    slots: list[Any], instruction: Instruction, thread: ThreadState, stops: list[object] | None
) -> object:
    """Return what the delegate yields, or store its result and return NULL. If it ends with a
    StopIteration, that is added to `stops`, for a tracer."""
    receiver = slots[instruction.delegate_slot]
    generator = as_resumable(receiver)
    if generator is not None:
        value = advance(generator, thread, slots[instruction.result])
        if not is_finished(generator):
            return value
    elif type(receiver) is SendAwaitable and stops is None:
        value = advance_awaitable(receiver, thread, slots[instruction.result])
        if not is_at_yield(receiver):
            return value
    else:
        try:
            return _send_to_iterator(slots, instruction)
        except STOP_ITERATION as stop:
            value = get_stop_value(strip_vm_entries(stop))
            if stops is not None:
                stops.append(stop)
    slots[instruction.result] = value
    return NULL


def _send_to_iterator(slots: list[Any], instruction: Instruction) -> object:
    receiver = slots[instruction.delegate_slot]
    if slots[instruction.result] is not None:
        return receiver.send(slots[instruction.result])
    if slots[instruction.result - 1] is not NULL:
        receiver = slots[instruction.result - 1]  # the iterator of a plain sequence
    if type(receiver) is not instruction.cached:
        if not is_iterator(receiver):
            return receiver.send(None)
        if is_immutable_type(type(receiver)):
            instruction.cached = type(receiver)
    return _next(receiver)
