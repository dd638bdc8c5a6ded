"""`next` and `send`, and how the end of a generator is signalled."""

from typing import NoReturn

from yieldvm.bytecode.instructions import NO_INDEX
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR
from yieldvm.generators.base import NEXT, OBSERVATION, SEND, Resumable, is_finished, notify_observer
from yieldvm.generators.delegation import resume_chain
from yieldvm.generators.resuming import resume_with_value
from yieldvm.interpreter.tracing.state import TRACING
from yieldvm.runtime.frame import SUSPENDED
from yieldvm.runtime.raising import STOP_ASYNC_ITERATION, STOP_ITERATION, restore_error
from yieldvm.runtime.thread import ThreadState


def advance(generator: Resumable, thread: ThreadState, value: object) -> object:
    """Send `value`, and return what is yielded or returned. `for` and `yield from` use this, and
    ask `is_finished` which it was, so a generator that they exhaust raises no StopIteration."""
    if OBSERVATION.observer is not None:
        notify_observer(NEXT if value is None else SEND, generator, None)
    elif _is_delegating(generator) and not TRACING.is_active:
        return resume_chain(generator, thread, value)
    return resume_with_value(generator, thread, value)


def _is_delegating(generator: Resumable) -> bool:
    frame = generator.vm_frame
    return frame is not None and frame.delegate_slot != NO_INDEX and frame.state == SUSPENDED


def send(generator: Resumable, thread: ThreadState, value: object) -> object:
    return check_yielded(generator, advance(generator, thread, value))


def check_yielded(generator: Resumable, value: object) -> object:
    """A method has one result, which is the yielded value. A returned value needs an exception."""
    if not is_finished(generator):
        return value
    if generator.vm_program.flags & CO_ASYNC_GENERATOR:
        raise STOP_ASYNC_ITERATION
    if value is None:
        raise STOP_ITERATION
    raise_stop_iteration(value)


def raise_stop_iteration(value: object) -> NoReturn:
    """Unlike a StopIteration without a value, this one gets no __context__."""
    raise restore_error(STOP_ITERATION(value))
