"""`close`: raise GeneratorExit at the yield, so that `finally` and `with` blocks run."""

from typing import Any

from mypy_extensions import i64

from yieldvm import hazards
from yieldvm.bytecode.instructions import NULL
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR
from yieldvm.generators.base import (
    CLOSE,
    Resumable,
    as_resumable,
    get_delegate,
    get_kind_name,
    get_live_frame,
    is_finished,
    notify_observer,
    release_frame,
)
from yieldvm.generators.delegation import begin_forwarding, end_forwarding
from yieldvm.generators.resuming import raise_at_yield, resume
from yieldvm.interpreter.tracing.state import TRACING, has_unwind_tools
from yieldvm.rules import RULES
from yieldvm.runtime.frame import CREATED, SUSPENDED, abandon_frame, get_suspended_instruction
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import (
    GENERATOR_EXIT,
    chain_context,
    get_handled_exception,
    report_unraisable,
)
from yieldvm.runtime.thread import ThreadState


def close(generator: Resumable, thread: ThreadState, operation: i64) -> object:
    """Return the generator's return value, or None if GeneratorExit ends it."""
    notify_observer(operation, generator, None)
    if is_finished(generator):
        return None
    errors: list[BaseException] | None = None
    if get_delegate(generator) is not NULL:
        errors = []
        close_delegate(generator, thread, errors)  # an error from this replaces GeneratorExit
    if not errors:
        if _can_skip_running(generator):
            discard_frame(generator)
            return None
        raise_at_yield(generator, chain_context(GENERATOR_EXIT(), get_handled_exception()))
    else:
        if generator.vm_program.is_lambda:
            hazards.record_hazard(hazards.LAMBDA_DELEGATE_FAILS_TO_CLOSE)
        raise_at_yield(generator, errors.pop())

    result = resume(generator, thread, True)
    if result is NULL:
        return None
    flags = generator.vm_program.flags
    if is_finished(generator):
        if flags & CO_ASYNC_GENERATOR and RULES.close_stops_async_generator:
            raise StopAsyncIteration
        return result
    del result
    raise RuntimeError(f"{get_kind_name(flags)} ignored GeneratorExit")  # it stays suspended


def _can_skip_running(generator: Resumable) -> bool:
    """GeneratorExit is not raised where no handler could catch it and no tracer would see it."""
    frame = get_live_frame(generator)
    if frame.state == CREATED:
        return True
    if frame.state != SUSPENDED or not get_suspended_instruction(frame).is_unguarded:
        return False
    if not has_unwind_tools(frame.program):
        return True
    if frame.program.tools_version != TRACING.version:
        hazards.record_hazard(hazards.CLOSED_AFTER_TOOL_STARTS)
    return False


def discard_frame(generator: Resumable) -> None:
    frame = get_live_frame(generator)
    abandon_frame(frame)
    release_frame(generator, frame)


def close_delegate(generator: Resumable, thread: ThreadState, errors: list[BaseException]) -> None:
    """Close the delegate, so a chain closes from the inside out. An error goes into `errors`."""
    frame = get_live_frame(generator)
    delegate: Any = get_delegate(generator)
    reserved_bytes = begin_forwarding(frame, thread)
    try:
        if (resumable := as_resumable(delegate)) is not None:
            close(resumable, thread, CLOSE)
        elif (method := _get_close_method(delegate)) is not NULL:
            method()
    except BaseException as error:
        errors.append(strip_vm_entries(error))
    end_forwarding(frame, thread, reserved_bytes)


def _get_close_method(delegate: object) -> Any:
    errors: list[BaseException] = []
    try:
        return getattr(delegate, "close", NULL)
    except BaseException as error:
        errors.append(strip_vm_entries(error))
    report_unraisable(errors, delegate, "closing generator")
    return NULL
