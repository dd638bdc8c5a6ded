"""What every instruction does with its frame: read operands, release them and store a result."""

from typing import Any, NoReturn

from mypy_extensions import i64

from yieldvm.bytecode.instructions import NO_INDEX, NULL, Instruction
from yieldvm.runtime.frame import Frame


def read_first(frame: Frame, slots: list[Any], instruction: Instruction) -> Any:
    if instruction.first < 0:
        return instruction.first_constant
    value = slots[instruction.first]
    if value is NULL:
        _check_bound(frame, instruction.first, instruction.first_offset)
    return value


def read_second(frame: Frame, slots: list[Any], instruction: Instruction) -> Any:
    if instruction.second < 0:
        return instruction.second_constant
    value = slots[instruction.second]
    if value is NULL:
        _check_bound(frame, instruction.second, instruction.second_offset)
    return value


def _check_bound(frame: Frame, slot: i64, offset: i64) -> None:
    """An instruction has read NULL. On the stack that is a value like any other."""
    if slot < frame.program.stack_base:
        frame.lasti = offset
        raise_unbound(frame, slot)


def raise_unbound(frame: Frame, slot: i64) -> NoReturn:
    name = frame.program.variables[slot]
    description = f"variable '{name}' where it is not associated with a value"
    if slot < frame.program.first_free:
        raise UnboundLocalError(f"cannot access local {description}")
    raise NameError(f"cannot access free {description} in enclosing scope", name=name)


def release(slots: list[Any], instruction: Instruction) -> None:
    """Empty the stack slots that an instruction has consumed, from the top down."""
    low = instruction.low
    high = instruction.high
    while low < high:
        high -= 1
        slots[high] = NULL


def deliver(frame: Frame, slots: list[Any], instruction: Instruction, result: object) -> None:
    release(slots, instruction)
    frame.lasti = instruction.result_offset
    if instruction.result > NO_INDEX:
        slots[instruction.result] = result


def suspend(frame: Frame, instruction: Instruction, state: i64) -> None:
    frame.state = state
    frame.suspended_index = frame.pc - 1
    frame.sent_value_slot = instruction.result
    frame.delegate_slot = instruction.delegate_slot
    frame.lasti = instruction.suspended_offset
