"""The instructions of an instrumented program, which fire events as CPython's instrumented ones."""

import dis
from typing import Any, Final, final

from mypy_extensions import i64

from yieldvm import hazards
from yieldvm.bytecode import instructions as ops
from yieldvm.bytecode.decoder import find_entry, find_target, get_next_offset
from yieldvm.bytecode.instructions import NULL, Instruction
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR, CO_RESUMABLE, Program
from yieldvm.generators.base import as_resumable, is_host_generator
from yieldvm.host.emulation import emulate_builtin_type, find_builtin_type
from yieldvm.interpreter import handlers, operators
from yieldvm.interpreter.operands import release
from yieldvm.interpreter.tracing import outcomes, state
from yieldvm.interpreter.tracing.lines import (
    get_jump_target,
    get_line_starts,
    has_line_tools,
    load_line_table,
)
from yieldvm.interpreter.tracing.state import TRACING, get_trace, has_tools
from yieldvm.interpreter.tracing.tools import fire_event
from yieldvm.rules import RULES
from yieldvm.runtime.frame import RERAISED, THROWN, Frame, get_suspended_instruction
from yieldvm.runtime.protocols import keep_alive
from yieldvm.runtime.proxy_frames import strip_vm_entries
from yieldvm.runtime.thread import ThreadState

_OPNAMES: Final[list[str]] = dis.opname


@final
class WrappedValue:
    """What a tracer receives at an async generator's `yield`: CPython shows it the wrapper."""

    __slots__ = ("vm_value",)

    def __init__(self, value: object) -> None:
        self.vm_value = value


emulate_builtin_type(WrappedValue, find_builtin_type("async_generator_wrapped_value"), {})


def execute_instrumented(
    frame: Frame, instruction: Instruction, thread: ThreadState, op: i64, previous_offset: i64
) -> None:
    """Execute a SWITCH, STEP or OBSERVE. One that jumps sets `frame.pc`."""
    if op == ops.STEP:
        _step(frame, instruction, thread, previous_offset)
    elif op == ops.SWITCH:
        frame.lasti = previous_offset
        _report_folded_store(frame, thread)
        _switch(frame, instruction)
    elif instruction.base_op == ops.CALL or instruction.base_op == ops.CALL_STAR:
        outcomes.observe_call(frame, instruction, thread)
    elif instruction.base_op == ops.APPLY:
        outcomes.observe_super(frame, instruction, thread)
    elif instruction.base_op == ops.FOR_ITER:
        outcomes.observe_iteration(frame, instruction, thread)
    elif instruction.base_op == ops.DELEGATE:
        outcomes.observe_send(frame, instruction, thread)
    elif operators.test_branch(frame, frame.slots, instruction, instruction.base_op):
        args = (instruction.offset, instruction.target_offset)
        fire_event(frame, thread, state.BRANCH_RIGHT, instruction.offset, args)
        frame.pc = find_target(frame.program, instruction)


def _report_folded_store(frame: Frame, thread: ThreadState) -> None:
    """If a call has just started tracing, the store of its result has had no events yet."""
    call = frame.program.instructions[frame.pc - 2]
    if call.base_op == ops.CALL and frame.lasti == call.result_offset != call.offset:
        _fire_position_events(frame, thread, call.result_offset, call.offset)


def _switch(frame: Frame, instruction: Instruction) -> None:
    """Leave the ordinary form. A frame that suspended in it resumes at what that form skips."""
    offset, top = instruction.entry_offset, instruction.entry_top
    suspension = get_suspended_instruction(frame)
    if frame.program.flags & CO_RESUMABLE and frame.lasti == suspension.suspended_offset:
        offset = frame.lasti
        top = suspension.low + (0 if suspension.base_op == ops.DELEGATE else 1)
        if frame.slots[top - 1] is NULL:
            frame.slots[top - 1] = None  # in place of the sent value, which was dropped
    frame.pc = find_entry(frame.program, offset, top)


def _step(frame: Frame, instruction: Instruction, thread: ThreadState, previous: i64) -> None:
    program = frame.program
    offset = instruction.offset
    opname = _OPNAMES[program.bytecode[offset]]
    if not TRACING.is_active:
        program.traces_opcodes = False
        if opname == "RESUME" or (opname == "JUMP_BACKWARD" and instruction.number < 256):
            program.set_instrumented(False)
            frame.pc = find_entry(program, offset, instruction.low)
        return
    if thread.current_event:
        return
    if opname == "RESUME":
        event = state.PY_RESUME if instruction.number & 3 else state.PY_START
        program.count_traced_execution(offset)
        load_line_table(program)
        fire_event(frame, thread, event, offset, (offset,))
        return
    _fire_position_events(frame, thread, offset, previous)
    _fire_opcode_event(frame, instruction, thread, opname, previous)


def _fire_position_events(frame: Frame, thread: ThreadState, offset: i64, previous: i64) -> None:
    program = frame.program
    if has_line_tools(program) and offset in get_line_starts(program):
        line = program.get_line(offset)
        if line != program.get_line(previous) or _is_unspecialized_resume(program, previous):
            fire_event(frame, thread, state.LINE, offset, (line,))
    if _has_instruction_tools(program):
        fire_event(frame, thread, state.INSTRUCTION, offset, (offset,))


def _has_instruction_tools(program: Program) -> bool:
    return program.traces_opcodes or has_tools(program, state.INSTRUCTION)


def _is_unspecialized_resume(program: Program, offset: i64) -> bool:
    """After one, a line event occurs even on the same line. CPython specialises a RESUME when it
    executes it, unless a tool listens to it."""
    if _OPNAMES[program.bytecode[offset]] != "RESUME":
        return False
    event = state.PY_RESUME if program.bytecode[offset + 1] & 3 else state.PY_START
    is_instrumented = TRACING.tracer_count > 0 or has_tools(program, event)
    return is_instrumented or offset not in (program.traced_counts or {})


def _get_branch_source(frame: Frame, offset: i64, previous: i64) -> i64:
    """CPython reports the previous instruction, which is this one if an event has preceded it."""
    program = frame.program
    if _has_instruction_tools(program):
        return offset
    return offset if has_line_tools(program) and offset in get_line_starts(program) else previous


def _fire_opcode_event(
    frame: Frame, instruction: Instruction, thread: ThreadState, opname: str, previous: i64
) -> None:
    offset = instruction.offset
    slots: list[Any] = frame.slots
    top = instruction.low
    if opname == "RETURN_VALUE":
        fire_event(frame, thread, state.PY_RETURN, offset, (offset, slots[top - 1]))
    elif opname == "YIELD_VALUE":
        is_wrapped = frame.program.flags & CO_ASYNC_GENERATOR and not instruction.number
        value = WrappedValue(slots[top - 1]) if is_wrapped else slots[top - 1]
        fire_event(frame, thread, state.PY_YIELD, offset, (offset, value))
    elif opname == "JUMP_FORWARD" or opname == "JUMP_BACKWARD":
        target = get_jump_target(frame.program.bytecode, offset, instruction.number)
        fire_event(frame, thread, state.JUMP, offset, (offset, target))
    elif opname == "NOT_TAKEN" or opname == "POP_ITER":
        event = state.BRANCH_LEFT if opname == "NOT_TAKEN" else state.BRANCH_RIGHT
        source = _get_branch_source(frame, offset, previous)
        fire_event(frame, thread, event, offset, (source, offset + 2))
    elif opname == "END_ASYNC_FOR":
        args = (offset + 2 - 2 * instruction.number, offset + 2)
        fire_event(frame, thread, state.BRANCH_RIGHT, offset, args)
    elif opname == "END_SEND":
        receiver = slots[top - 1 - RULES.iterator_slot_count]
        if as_resumable(receiver) is not None or is_host_generator(receiver):
            outcomes.fire_stop_iteration(frame, thread, offset, slots[top - 1])


def release_failed_operands(frame: Frame, thread: ThreadState) -> None:
    """CPython does this before or after the RAISE event, by the opcode and its specialisation."""
    call_count = thread.tick_count + hazards.get_finalizer_count()
    release(frame.slots, frame.program.instructions[frame.pc - 1])
    if thread.tick_count + hazards.get_finalizer_count() != call_count and (
        get_trace() is not None or has_tools(frame.program, state.RAISE)
    ):
        hazards.record_hazard(hazards.FINALIZER_BESIDE_RAISE_EVENT)


def unwind(frame: Frame, thread: ThreadState) -> bool:
    """`handlers.unwind` with its events. An error from a callback replaces the frame's."""
    if frame.error_origin == THROWN:
        load_line_table(frame.program)
        _fire_error_event(frame, thread, state.PY_THROW, frame.lasti)
    handlers.record_traceback(frame)
    offset = get_next_offset(frame.program.bytecode, frame.error_offset) - 2  # its last code unit
    if frame.has_inline_error:
        frame.has_inline_error = False
        offset = frame.error_offset - 2
    event = state.RERAISE if frame.error_origin == RERAISED else state.RAISE
    _fire_error_event(frame, thread, event, offset)
    while True:
        handler = frame.program.find_handler(frame.error_offset)
        handlers.enter_handler(frame, handler)
        if handler is None:
            break
        slot = handler.top + (1 if handler.pushes_lasti else 0)
        try:
            args = (handler.offset, frame.slots[slot])
            fire_event(frame, thread, state.EXCEPTION_HANDLED, handler.offset, args)
            return True
        except BaseException as error:
            frame.error = strip_vm_entries(error)
            frame.error_offset = offset = handler.offset - 2
    _fire_error_event(frame, thread, state.PY_UNWIND, offset)
    return False


def _fire_error_event(frame: Frame, thread: ThreadState, event: i64, offset: i64) -> None:
    replaced = frame.error
    try:
        fire_event(frame, thread, event, offset, (offset, replaced))
    except BaseException as error:
        frame.error = strip_vm_entries(error)
    keep_alive(replaced)
