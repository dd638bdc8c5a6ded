"""The evaluation loop.

No arm of the loop gives a guest value a name. Uncompiled, that name would keep the value alive
until the next instruction of its kind, and finalisers would run late.
"""

from typing import Any, Final

from mypy_extensions import i64

from yieldvm.bytecode import instructions as ops
from yieldvm.bytecode.decoder import find_target
from yieldvm.bytecode.instructions import NO_INDEX, NULL, Instruction
from yieldvm.host import COMPILED
from yieldvm.interpreter import calls, handlers, iteration, operators, simple, variables
from yieldvm.interpreter.operands import deliver, read_first, release, suspend
from yieldvm.interpreter.tracing import events
from yieldvm.interpreter.tracing.state import TRACING
from yieldvm.runtime.frame import (
    CREATED,
    FINISHED,
    RUNNING,
    SUSPENDED,
    Frame,
    clear_slots,
    transfer_frame,
)
from yieldvm.runtime.protocols import keep_alive
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.raising import (
    BASE_EXCEPTION,
    get_handled_exception,
    restore_error,
    set_error,
    set_reraised_error,
)
from yieldvm.runtime.stack import keep_callers
from yieldvm.runtime.thread import ThreadState, tick

_RESTART: Final = object()  # the frame has an error to unwind, or handles another exception now
_IS_COMPILED: Final = COMPILED


def run_frame(frame: Frame, thread: ThreadState) -> object:
    """Link the frame onto the thread's stack, run it until it suspends or ends, and unlink it.
    If it ends in an error, that is left in `frame.error`."""
    frame.back = thread.top
    thread.top = frame
    frame.state = RUNNING
    thread.depth += 1
    reserved_bytes = thread.reserve_stack()
    try:
        if thread.depth > thread.depth_limit or thread.free_stack_bytes < 0:
            thread.check_recursion()
        if TRACING.is_active and not thread.current_event:  # a callback fires no events
            TRACING.instrument(frame.program)
        while True:
            if frame.handled is None:
                result = _advance(frame, thread)
            else:
                result = _advance_while_handling(frame, thread)
            if result is not _RESTART:
                break
    except BASE_EXCEPTION as error:  # the VM itself ran out of stack or memory
        replaced = frame.error
        frame.error = strip_vm_entries(error)
        frame.state = FINISHED
        keep_alive(replaced)
        result = None
    thread.free_stack_bytes += reserved_bytes
    thread.depth -= 1
    thread.top = frame.back
    if frame.state == FINISHED:
        _end_frame(frame)
    else:
        frame.back = None
    return result


def _end_frame(frame: Frame) -> None:
    if frame.frame_object is not None:
        keep_callers(frame)
        transfer_frame(frame)
        frame.back = None
    else:
        frame.back = None
        if frame.error is None:  # it has returned, so its stack is empty
            clear_slots(frame, frame.program.stack_base)


def _advance_while_handling(frame: Frame, thread: ThreadState) -> object:
    """Run inside a host handler of the exception that the frame is handling.

    Host code then sees it in `sys.exc_info()` and chains to it. A frame that handles nothing
    shows its caller's exception, which is why a generator's own goes away when it yields.
    """
    try:
        restore_error(frame.handled)
    except BASE_EXCEPTION:
        if not _IS_COMPILED:
            strip_vm_entries(get_handled_exception())
        result = _advance(frame, thread)
        while result is _RESTART and frame.handled is get_handled_exception():
            result = _advance(frame, thread)
        return result
    return None


def _advance(frame: Frame, thread: ThreadState) -> object:
    if frame.error is not None:
        is_observed = frame.program.is_instrumented
        if not (events.unwind(frame, thread) if is_observed else handlers.unwind(frame)):
            frame.state = FINISHED
            return None
    try:
        return dispatch(frame, thread)
    except BASE_EXCEPTION as error:
        set_error(frame, strip_vm_entries(error))
    if frame.program.is_instrumented:
        events.release_failed_operands(frame, thread)
    else:
        release(frame.slots, frame.program.instructions[frame.pc - 1])
    return _RESTART


def dispatch(frame: Frame, thread: ThreadState) -> object:
    code = frame.program.instructions
    slots = frame.slots
    pc = frame.pc
    while True:
        instruction = code[pc]
        pc += 1
        frame.pc = pc
        previous_offset = frame.lasti
        frame.lasti = instruction.offset
        op = instruction.op
        if op <= ops.JUMP:
            if op == ops.MOVE:
                deliver(frame, slots, instruction, read_first(frame, slots, instruction))
            elif op == ops.BINARY:
                deliver(frame, slots, instruction, operators.evaluate(frame, slots, instruction))
            elif op == ops.JUMP:
                tick(thread)
                pc = find_target(frame.program, instruction)
            elif iteration.iterate(frame, slots, instruction, thread):
                tick(thread)
                pc -= instruction.loop_distance
            else:
                pc = find_target(frame.program, instruction)
        elif op <= ops.BRANCH_ON_NONE:
            if op == ops.YIELD:
                return _yield_value(frame, slots, instruction)
            elif op == ops.DELEGATE:
                yielded = iteration.delegate(frame, slots, instruction, thread)
                if yielded is not NULL:
                    return yielded
                pc = frame.pc
            elif operators.test_branch(frame, slots, instruction, op):
                pc = find_target(frame.program, instruction)
        elif op <= ops.RETURN:
            if op == ops.CALL:
                deliver(frame, slots, instruction, calls.call(frame, slots, instruction, thread))
            elif op == ops.LOAD_GLOBAL:
                deliver(
                    frame, slots, instruction, variables.load_global(frame, instruction.argument)
                )
            elif op == ops.LOAD_ATTR:
                deliver(frame, slots, instruction, simple.load_attribute(frame, slots, instruction))
            elif op == ops.LOAD_METHOD:
                calls.load_method(slots, instruction, read_first(frame, slots, instruction))
            else:
                return _return_value(frame, slots, instruction)
        elif op <= ops.CALL_STAR:
            simple.execute_simple(frame, slots, instruction, thread, op)
        elif op <= ops.APPLY_AND_RESTART:
            return _leave_loop(frame, slots, instruction, op)
        else:
            events.execute_instrumented(frame, instruction, thread, op, previous_offset)
            pc = frame.pc


def _yield_value(frame: Frame, slots: list[Any], instruction: Instruction) -> object:
    value = read_first(frame, slots, instruction)
    release(slots, instruction)
    suspend(frame, instruction, SUSPENDED)
    return value


def _return_value(frame: Frame, slots: list[Any], instruction: Instruction) -> object:
    value = read_first(frame, slots, instruction)
    release(slots, instruction)
    frame.state = FINISHED
    return value


def _leave_loop(frame: Frame, slots: list[Any], instruction: Instruction, op: i64) -> object:
    if op == ops.RETURN_GENERATOR:
        suspend(frame, instruction, CREATED)
        return None
    if op == ops.ENTER_HANDLER:
        slots[instruction.low] = slots[instruction.first]
        _exchange_handled(frame, slots, instruction.first)
    elif op == ops.LEAVE_HANDLER:
        _exchange_handled(frame, slots, instruction.first)
    elif op == ops.RERAISE:
        set_reraised_error(frame, slots[instruction.low])
        if instruction.first != NO_INDEX:
            frame.lasti = slots[instruction.first]
        release(slots, instruction)
    else:
        simple.apply_action(frame, slots, instruction)
    return _RESTART


def _exchange_handled(frame: Frame, slots: list[Any], slot: i64) -> None:
    previous = frame.handled
    frame.handled = slots[slot]
    slots[slot] = previous
