"""`yield from` and `await`.

Both compile to a loop: send the received value to the delegate, yield what it yields, and repeat
until it finishes. So a frame that delegates stays suspended at that loop, and resuming the
outermost of a chain resumes every frame down to the innermost, which alone has work to do:

    caller -> outer (at `yield from`) -> middle (at `yield from`) -> innermost (at `yield`)

`resume_chain` has the effect of running each frame's loop, without the nested calls. `throw` and
`close` instead go to the delegate first, without running the frame; see `begin_forwarding`.
"""

from typing import Final

from mypy_extensions import i64

from yieldvm.bytecode.decoder import find_entry, find_target
from yieldvm.bytecode.instructions import NO_INDEX, NULL
from yieldvm.generators.base import Resumable, as_resumable, get_live_frame, is_finished
from yieldvm.generators.resuming import resume, store_sent_value
from yieldvm.runtime.frame import FORWARDING, RUNNING, SUSPENDED, Frame, get_suspended_instruction
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import BASE_EXCEPTION, set_error
from yieldvm.runtime.thread import ThreadState

# The loop is SEND with its cache entry, YIELD_VALUE, RESUME and a jump back.
SEND_TO_YIELD_BYTES: Final = 4
SEND_TO_RESUME_BYTES: Final = 6


def resume_chain(outermost: Resumable, thread: ThreadState, value: object) -> object:
    """Send `value` to a generator that is suspended in `yield from` or `await`."""
    base_depth = thread.depth
    current = _link_delegating_frames(outermost, thread)
    store_sent_value(get_live_frame(current), value)
    while thread.depth > base_depth:
        yielded = _run_delegate(current, thread)
        if yielded is not NULL and _suspend_linked_frames(thread, base_depth, yielded):
            return yielded
        del yielded
        _unlink_top_frame(thread)  # it has code of its own to run now
        current = outermost if thread.depth == base_depth else _get_own_delegate(_get_top(thread))
    return resume(current, thread, False)


def _link_delegating_frames(outermost: Resumable, thread: ThreadState) -> Resumable:
    """Put on the stack each frame that would only pass a value on, and return the next one."""
    generator = outermost
    frame = get_live_frame(generator)
    while (
        frame.delegate_slot != NO_INDEX
        and frame.handled is None  # which the delegate would have to see in `sys.exception()`
        and thread.depth < thread.depth_limit
    ):
        delegate = as_resumable(frame.slots[frame.delegate_slot])
        if delegate is None:
            break
        delegate_frame = delegate.vm_frame
        if delegate_frame is None or delegate_frame.state != SUSPENDED or delegate_frame is frame:
            break
        frame.state = RUNNING
        frame.lasti -= SEND_TO_RESUME_BYTES
        frame.back = thread.top
        thread.top = frame
        thread.depth += 1
        generator = delegate
        frame = delegate_frame
    return generator


def _run_delegate(delegate: Resumable, thread: ThreadState) -> object:
    """Return what the delegate yields. If it finishes, give the top frame its result or error,
    and return NULL."""
    try:
        result = resume(delegate, thread, False)
    except BASE_EXCEPTION as error:
        set_error(_get_top(thread), strip_vm_entries(error))
        return NULL
    if not is_finished(delegate):
        return result
    frame = _get_top(thread)
    frame.slots[frame.sent_value_slot] = result
    frame.pc = find_target(frame.program, get_suspended_instruction(frame))
    return NULL


def _suspend_linked_frames(thread: ThreadState, base_depth: i64, yielded: object) -> bool:
    """Return False if tracing has begun meanwhile, so the top frame must execute its yield."""
    while thread.depth > base_depth:
        frame = _get_top(thread)
        if frame.program.is_instrumented:
            continue_at_yield(frame, frame.sent_value_slot, yielded)
            return False
        frame.state = SUSPENDED
        frame.lasti += SEND_TO_RESUME_BYTES
        _unlink_top_frame(thread)
    return True


def continue_at_yield(frame: Frame, slot: i64, yielded: object) -> None:
    frame.slots[slot] = yielded
    frame.pc = find_entry(frame.program, frame.lasti + SEND_TO_YIELD_BYTES, slot + 1)


def _get_top(thread: ThreadState) -> Frame:
    frame = thread.top
    assert frame is not None
    return frame


def _unlink_top_frame(thread: ThreadState) -> None:
    frame = _get_top(thread)
    thread.top = frame.back
    thread.depth -= 1
    frame.back = None


def _get_own_delegate(frame: Frame) -> Resumable:
    delegate = as_resumable(frame.slots[frame.delegate_slot])
    assert delegate is not None
    return delegate


def begin_forwarding(frame: Frame, thread: ThreadState) -> i64:
    """Mark a suspended frame as running while its delegate handles a throw or close, so that
    nothing can resume it meanwhile. That does not count towards the recursion limit."""
    if thread.free_stack_bytes < 0:
        thread.check_recursion()
    frame.state = FORWARDING
    return thread.reserve_stack()


def end_forwarding(frame: Frame, thread: ThreadState, reserved_bytes: i64) -> None:
    thread.free_stack_bytes += reserved_bytes
    frame.state = SUSPENDED
