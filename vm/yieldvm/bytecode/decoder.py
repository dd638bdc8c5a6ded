"""Decodes a straight run of bytecode, following the depth of the stack as it goes.

A program has two forms. The ordinary one folds loads, stores and branches into their neighbours.
The instrumented one, for tracing, has a STEP before each of CPython's instructions, which also
prevents all folding.
"""

import dis
import types
from typing import Any, Final, final

from mypy_extensions import i64

from yieldvm.bytecode import instructions
from yieldvm.bytecode.instructions import NO_INDEX, Instruction
from yieldvm.bytecode.program import Program
from yieldvm.host import code as host_code

CACHE_COUNTS: Final[bytes] = host_code.CACHE_COUNTS
_EXTENDED_ARG: Final[int] = dis.EXTENDED_ARG
_CODE: Final[Any] = types.CodeType


class Lowering:
    """The translation of one of CPython's opcodes."""

    def lower(self, decoder: BlockDecoder, oparg: i64) -> None:
        raise NotImplementedError(
            f"yieldvm has no opcode {decoder.get_opname()}, which is at offset {decoder.offset} "
            f"of {decoder.program.code!r}"
        )


_lowerings: Final[list[Lowering]] = []


def install_lowerings(table: dict[str, Lowering]) -> None:
    _lowerings[:] = [table.get(name) or Lowering() for name in dis.opname[:256]]


def find_entry(program: Program, offset: i64, top: i64) -> i64:
    """Return the index of the instruction for `offset`, where the stack reaches slot `top`."""
    index = program.entries.get(offset, NO_INDEX)
    if index != NO_INDEX:
        return index
    entries = program.entries
    decoder = BlockDecoder(program, offset, top)
    decoder.decode()
    # Published in one step, since a finaliser or another thread may be decoding this code too.
    start: i64 = len(program.instructions)
    program.instructions.extend(decoder.lowered)
    while program.instructions[start] is not decoder.lowered[0]:
        start += 1
    next_index = start
    for instruction in decoder.lowered:
        if instruction.entry_offset != NO_INDEX:
            entries.setdefault(instruction.entry_offset, next_index)  # a jump to it has it too
            instruction.is_ordinary_entry = not decoder.is_instrumented
        next_index += 1
    return start


def find_target(program: Program, instruction: Instruction) -> i64:
    if instruction.target == NO_INDEX:
        instruction.target = find_entry(program, instruction.target_offset, instruction.target_top)
    return instruction.target


def get_next_offset(bytecode: bytes, offset: i64) -> i64:
    return offset + 2 + 2 * CACHE_COUNTS[bytecode[offset]]


@final
class BlockDecoder:
    def __init__(self, program: Program, offset: i64, top: i64) -> None:
        self.program = program
        self.bytecode = program.bytecode
        self.names: tuple[str, ...] = program.code.co_names
        self.constants: tuple[object, ...] = program.code.co_consts
        self.is_instrumented = program.is_instrumented
        self.offset = offset
        self.next_offset = offset
        self.top = top  # the first free stack slot
        self.has_ended = False
        self.lowered: list[Instruction] = []
        self.latest_constant: object = None
        # The entry of the next instruction. A jump to an offset that is no instruction's entry,
        # such as the middle of a folded pair, is decoded afresh.
        self.entry_offset = offset
        self.entry_top = top

    def decode(self) -> None:
        bytecode = self.bytecode
        entries = self.program.entries
        while not self.has_ended:
            offset = self.next_offset
            if self.entry_offset == NO_INDEX:
                self.entry_offset = offset
                self.entry_top = self.top
            if entries and self.lowered and offset in entries:
                self.emit_jump(offset)
                return
            oparg: i64 = 0
            while True:
                opcode = bytecode[offset]
                oparg = oparg << 8 | bytecode[offset + 1]
                self.offset = offset
                if self.is_instrumented and offset >= self.program.find_first_resume():
                    self.emit(instructions.STEP, 0, 0).number = oparg
                if opcode != _EXTENDED_ARG:
                    break
                offset += 2
            self.next_offset = get_next_offset(bytecode, offset)
            _lowerings[opcode].lower(self, oparg)

    def get_opname(self) -> str:
        return dis.opname[self.bytecode[self.offset]]

    def emit(self, op: i64, pops: i64, pushes: i64) -> Instruction:
        instruction = Instruction(op, self.offset, self.top - pops, self.top)
        self.top += pushes - pops
        if pushes == 1:
            instruction.result = instruction.low
        instruction.entry_offset = self.entry_offset
        instruction.entry_top = self.entry_top
        self.entry_offset = NO_INDEX
        self.lowered.append(instruction)
        return instruction

    def observe(self, instruction: Instruction) -> None:
        """Mark an instruction whose events depend on its outcome."""
        if self.is_instrumented:
            instruction.base_op = instruction.op
            instruction.op = instructions.OBSERVE

    def find_producer(self, slot: i64) -> Instruction | None:
        """Return the latest instruction, if its result goes to `slot`."""
        if self.lowered:
            latest = self.lowered[-1]
            if latest.result == slot:
                return latest
        return None

    def retract_load(self, slot: i64) -> Instruction | None:
        """Take back the load of a variable or constant that has just filled `slot`."""
        load = self.find_producer(slot)
        if load is None or load.op != instructions.MOVE or load.first >= self.program.stack_base:
            return None
        self.lowered.pop()
        self.entry_offset = load.entry_offset
        self.entry_top = load.entry_top
        return load

    def emit_unary(self, op: i64, pushes: i64) -> Instruction:
        load = self.retract_load(self.top - 1)
        instruction = self.emit(op, 1, pushes)
        instruction.first = instruction.low
        if load is not None:
            _fold_first(instruction, load)
        return instruction

    def emit_binary(self, op: i64, pushes: i64) -> Instruction:
        second = self.retract_load(self.top - 1)
        first = None if second is None else self.retract_load(self.top - 2)
        instruction = self.emit(op, 2, pushes)
        instruction.first = instruction.low
        instruction.second = instruction.low + 1
        if second is not None:
            instruction.second = second.first
            instruction.second_constant = second.first_constant
            instruction.second_offset = second.offset
            instruction.high -= 1
        if first is not None:
            _fold_first(instruction, first)
        return instruction

    def emit_jump(self, offset: i64) -> None:
        set_target(self.emit(instructions.JUMP, 0, 0), offset, self.top)
        self.has_ended = True

    def emit_store(self, slot: i64) -> None:
        """Pop the top of the stack into `slot`, or drop it if that is NO_INDEX."""
        instruction = self.find_producer(self.top - 1)
        if instruction is None or (slot != NO_INDEX and instruction.op == instructions.YIELD):
            instruction = self.emit_unary(instructions.MOVE, 0)
        else:
            self.fold_pop()
        instruction.result = slot
        instruction.result_offset = self.offset

    def fold_pop(self) -> None:
        """Account for a pop that the latest instruction now performs."""
        self.top -= 1
        self.entry_offset = NO_INDEX

    def emit_apply(
        self, action: object, argument: object, pops: i64, pushes: i64, peeks: i64 = 0
    ) -> Instruction:
        instruction = self.emit(instructions.APPLY, pops, pushes)
        instruction.action = action
        instruction.argument = argument
        instruction.first = instruction.low - peeks
        instruction.number = pushes
        return instruction

    def emit_constant(self, value: object) -> None:
        self.latest_constant = value
        self.emit(instructions.MOVE, 0, 1).first_constant = value

    def get_constant(self, index: i64) -> object:
        value: Any = self.constants[index]
        return self.program.get_nested_program(index, value) if type(value) is _CODE else value


def set_target(instruction: Instruction, offset: i64, top: i64) -> None:
    instruction.target_offset = offset
    instruction.target_top = top


def _fold_first(instruction: Instruction, load: Instruction) -> None:
    instruction.first = load.first
    instruction.first_constant = load.first_constant
    instruction.first_offset = load.offset
    instruction.high -= 1
