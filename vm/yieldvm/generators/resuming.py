"""The one resume path, and its two kinds of input: a value or an error."""

from yieldvm import hazards
from yieldvm.bytecode.instructions import NO_INDEX, NULL
from yieldvm.bytecode.program import CO_COROUTINE
from yieldvm.generators.base import (
    OBSERVATION,
    Resumable,
    get_kind_name,
    get_live_frame,
    get_state,
    release_frame,
)
from yieldvm.interpreter import loop
from yieldvm.runtime.frame import CHAINING, CREATED, FINISHED, SUSPENDED, THROWN, Frame
from yieldvm.runtime.protocols import is_instance
from yieldvm.runtime.proxy_frames import get_traceback, strip_vm_entries
from yieldvm.runtime.raising import (
    GENERATOR_EXIT,
    STOP_ITERATION,
    chain_context,
    get_context,
    restore_error,
    set_error,
    take_error,
)
from yieldvm.runtime.thread import ThreadState


def resume(generator: Resumable, thread: ThreadState, is_closing: bool) -> object:
    """Run the frame until it yields or returns, and return that value; `is_finished` tells which.

    An error that leaves the frame finishes it too. If `is_closing`, GeneratorExit is the expected
    end, and the result is NULL.
    """
    frame = get_live_frame(generator)
    result = loop.run_frame(frame, thread)
    if OBSERVATION.observer is not None:
        OBSERVATION.observer.record_outcome(frame)
    if frame.state == SUSPENDED:
        return result

    release_frame(generator, frame)
    if frame.error is None:
        return result
    error = take_error(frame)
    del frame  # its variables are freed before the caller sees the error
    if is_closing and is_instance(error, GENERATOR_EXIT):
        return NULL
    if generator.vm_program.is_lambda and is_instance(error, STOP_ITERATION):
        hazards.record_hazard(hazards.LAMBDA_LETS_STOP_OUT)
    return restore_error(error)


def resume_with_value(generator: Resumable, thread: ThreadState, value: object) -> object:
    if get_state(generator) > SUSPENDED:
        check_unavailable(generator)
        return None
    store_sent_value(get_live_frame(generator), value)
    return resume(generator, thread, False)


def store_sent_value(frame: Frame, value: object) -> None:
    """The value becomes the result of the `yield`. A new frame is not at one, so takes none."""
    if frame.state == CREATED and value is not None:
        _reject_first_value(frame)
    if frame.sent_value_slot != NO_INDEX:  # or the result is unused
        frame.slots[frame.sent_value_slot] = value


def _reject_first_value(frame: Frame) -> None:
    kind = get_kind_name(frame.program.flags)
    raise TypeError(f"can't send non-None value to a just-started {kind}")


def raise_at_yield(generator: Resumable, error: BaseException) -> None:
    """Make `error` the input of the next `resume`. A finished generator has no frame to raise it
    in, so the caller gets it back."""
    if get_state(generator) > SUSPENDED:
        check_unavailable(generator)
        restore_error(error)
    frame = get_live_frame(generator)
    # Only what the generator itself is handling becomes the context, not what its caller is.
    if frame.handled is not None:
        replaced: list[object] = [get_traceback(error), get_context(error)]
        chain_context(error, frame.handled)
        frame.state = CHAINING  # a finaliser that resumed it now would corrupt CPython's frame
        _clear_while_handling(replaced, frame.handled)
    set_error(frame, error)
    frame.error_origin = THROWN
    frame.error_offset -= 2  # `f_lasti` is past the yield, and the yield's handler applies


def _clear_while_handling(values: list[object], handled: BaseException) -> None:
    """Free the values so that their finalisers see `handled` in `sys.exception()`."""
    try:
        restore_error(handled)
    except BaseException:
        strip_vm_entries(handled)
        values.clear()


def check_unavailable(generator: Resumable) -> None:
    """Raise the error for resuming a frame that is running or finished, if there is one.

    A frame has one instruction pointer and one stack, so it cannot run twice at once. A finished
    generator just stays exhausted, but awaiting a coroutine twice is taken for a mistake.
    """
    state = get_state(generator)
    flags = generator.vm_program.flags
    if state == CHAINING:
        hazards.record_hazard(hazards.ENTERED_WHILE_THROWN_INTO)
    if state != FINISHED:
        raise ValueError(f"{get_kind_name(flags)} already executing")
    if flags & CO_COROUTINE:
        raise RuntimeError("cannot reuse already awaited coroutine")
