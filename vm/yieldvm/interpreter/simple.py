"""The less frequent of the instructions that neither jump nor suspend."""

from typing import Any

from mypy_extensions import i64

from yieldvm.bytecode import instructions as ops
from yieldvm.bytecode.instructions import NULL, Instruction
from yieldvm.generators import iterators
from yieldvm.host.code import borrow_instruction
from yieldvm.interpreter import calls, iteration, variables
from yieldvm.interpreter.operands import deliver, read_first, read_second, release
from yieldvm.runtime.frame import RERAISED, Frame
from yieldvm.runtime.raising import matches_pattern
from yieldvm.runtime.stack import HOST_FRAME, translate_host_frame
from yieldvm.runtime.thread import ThreadState


def execute_simple(
    frame: Frame, slots: list[Any], instruction: Instruction, thread: ThreadState, op: i64
) -> None:
    if op <= ops.STORE_NAME:
        _access_variable(frame, slots, instruction, op)
    elif op <= ops.LIST_APPEND:
        if op == ops.GET_ITER:
            iteration.begin_iteration(frame, slots, instruction)
        elif op == ops.UNPACK:
            _unpack(slots, instruction, read_first(frame, slots, instruction))
        elif op == ops.BUILD_TUPLE:
            deliver(frame, slots, instruction, _build_tuple(slots, instruction))
        else:
            _append(slots[instruction.second], read_first(frame, slots, instruction))
            release(slots, instruction)
    elif op <= ops.GET_ANEXT:
        if op == ops.STORE_ATTR:
            _store_attribute(frame, slots, instruction)
            release(slots, instruction)
        elif op == ops.STORE_ITEM:
            _store_item(frame, slots, instruction)
            release(slots, instruction)
        else:
            deliver(frame, slots, instruction, _get_awaitable(frame, slots, instruction, op))
    elif op == ops.APPLY:
        apply_action(frame, slots, instruction)
    elif op == ops.MATCH_EXCEPTION:
        is_match = matches_pattern(slots[instruction.first], slots[instruction.low])
        deliver(frame, slots, instruction, is_match)
    elif op == ops.TO_BOOL:
        deliver(frame, slots, instruction, bool(read_first(frame, slots, instruction)))
    elif op == ops.SWAP:
        first, second = instruction.first, instruction.second
        slots[first], slots[second] = slots[second], slots[first]
    elif op == ops.TAKE:
        slots[instruction.low], slots[instruction.first] = slots[instruction.first], NULL
    else:
        deliver(frame, slots, instruction, calls.call_star(frame, slots, instruction, thread))


def _access_variable(frame: Frame, slots: list[Any], instruction: Instruction, op: i64) -> None:
    if op == ops.LOAD_CELL:
        deliver(frame, slots, instruction, variables.load_cell(frame, instruction.first))
    elif op == ops.LOAD_NAME:
        deliver(frame, slots, instruction, variables.load_name(frame, instruction.argument))
    else:
        if op == ops.STORE_CELL:
            slots[instruction.second].cell_contents = read_first(frame, slots, instruction)
        else:
            variables.store_name(frame, instruction.argument, read_first(frame, slots, instruction))
        release(slots, instruction)


def load_attribute(frame: Frame, slots: list[Any], instruction: Instruction) -> object:
    """`number` is 1 for `tb_frame`, the one way for guest code to reach a host frame."""
    value = getattr(read_first(frame, slots, instruction), instruction.argument)
    if instruction.number and type(value) is HOST_FRAME:
        return translate_host_frame(value)
    return value


def _store_attribute(frame: Frame, slots: list[Any], instruction: Instruction) -> None:
    value = read_first(frame, slots, instruction)
    setattr(read_second(frame, slots, instruction), instruction.argument, value)


def _store_item(frame: Frame, slots: list[Any], instruction: Instruction) -> None:
    container = read_first(frame, slots, instruction)
    container[read_second(frame, slots, instruction)] = slots[instruction.low]


def _append(items: list[object], value: object) -> None:
    items.append(value)


def _get_awaitable(frame: Frame, slots: list[Any], instruction: Instruction, op: i64) -> object:
    if op == ops.GET_ANEXT:
        return iterators.get_next_awaitable(slots[instruction.first])
    return iterators.get_awaitable(read_first(frame, slots, instruction), instruction.number)


def _build_tuple(slots: list[Any], instruction: Instruction) -> object:
    low = instruction.low
    if instruction.high == low + 2:
        return (slots[low], slots[low + 1])
    return tuple(slots[low : instruction.high])


def _unpack(slots: list[Any], instruction: Instruction, sequence: Any) -> None:
    count = instruction.number
    if type(sequence) is list:
        sequence = tuple(sequence) if len(sequence) == count else sequence
    if type(sequence) is tuple and len(sequence) == count:
        release(slots, instruction)
        slot = instruction.low + count
        for item in sequence:
            slot -= 1
            slots[slot] = item
    else:
        unpack = borrow_instruction("UNPACK_SEQUENCE", count, 1, count, "")
        _push_results(slots, instruction, unpack(sequence))


def apply_action(frame: Frame, slots: list[Any], instruction: Instruction) -> None:
    """An action takes the frame, the instruction's argument and a list of its operands. One that
    leaves several values on the stack returns a list of them, bottom first."""
    action = instruction.action
    result = action(frame, instruction.argument, slots[instruction.first : instruction.high])
    if frame.error is not None and frame.error_origin == RERAISED:
        return  # unwinding releases the operands
    if instruction.number == 1:
        deliver(frame, slots, instruction, result)
    elif instruction.number == 0:
        release(slots, instruction)
    else:
        _push_results(slots, instruction, result)


def _push_results(slots: list[Any], instruction: Instruction, results: list[Any]) -> None:
    release(slots, instruction)
    for index in range(instruction.number):
        slots[instruction.low + index] = results[index]
