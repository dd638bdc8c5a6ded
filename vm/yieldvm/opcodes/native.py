"""Lowerings to the VM's own instructions. Each takes the decoder and the opcode's argument."""

import opcode
from typing import Final

from mypy_extensions import i64

from yieldvm.bytecode import instructions
from yieldvm.bytecode.decoder import BlockDecoder, set_target
from yieldvm.bytecode.instructions import NO_INDEX, Instruction
from yieldvm.rules import RULES

_COMMON_CONSTANTS: Final[list[object]] = list(vars(opcode)["_common_constants"])
_ITERATOR_SLOT_COUNT: Final[int] = RULES.iterator_slot_count
_FRAME_ATTRIBUTE: Final = "tb_frame"

# The stack and variables


def skip(decoder: BlockDecoder, oparg: i64) -> None:
    pass


def push_null(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.top += 1


def pop_top(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_store(NO_INDEX)


def copy(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.MOVE, 0, 1)
    instruction.first = instruction.low - oparg


def swap(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.SWAP, 0, 0)
    instruction.first = decoder.top - 1
    instruction.second = decoder.top - oparg


def load_const(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_constant(decoder.get_constant(oparg))


def load_small_int(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_constant(oparg)


def load_common_constant(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_constant(_COMMON_CONSTANTS[oparg])


def load_fast(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit(instructions.MOVE, 0, 1).first = oparg


def load_fast_and_clear(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.TAKE, 0, 1)
    instruction.first = oparg
    instruction.result = NO_INDEX


def store_fast(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_store(oparg)


def load_fast_load_fast(decoder: BlockDecoder, oparg: i64) -> None:
    load_fast(decoder, oparg >> 4)
    load_fast(decoder, oparg & 15)


def store_fast_load_fast(decoder: BlockDecoder, oparg: i64) -> None:
    store_fast(decoder, oparg >> 4)
    load_fast(decoder, oparg & 15)


def store_fast_store_fast(decoder: BlockDecoder, oparg: i64) -> None:
    store_fast(decoder, oparg >> 4)
    store_fast(decoder, oparg & 15)


def load_deref(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit(instructions.LOAD_CELL, 0, 1).first = oparg


def store_deref(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.STORE_CELL, 0).second = oparg


def load_global(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit(instructions.LOAD_GLOBAL, 0, 1).argument = decoder.names[oparg >> 1]
    decoder.top += oparg & 1


def load_name(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit(instructions.LOAD_NAME, 0, 1).argument = decoder.names[oparg]


def store_name(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.STORE_NAME, 0).argument = decoder.names[oparg]


# Attributes, items and operators


def load_attr(decoder: BlockDecoder, oparg: i64) -> None:
    name = decoder.names[oparg >> 1]
    if oparg & 1:
        decoder.emit_unary(instructions.LOAD_METHOD, 2).argument = name
    else:
        instruction = decoder.emit_unary(instructions.LOAD_ATTR, 1)
        instruction.argument = name
        instruction.number = 1 if name == _FRAME_ATTRIBUTE else 0


def store_attr(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_binary(instructions.STORE_ATTR, 0).argument = decoder.names[oparg]


def store_subscr(decoder: BlockDecoder, oparg: i64) -> None:
    """The container and the key are the operands, and the value is in slot `low`."""
    decoder.emit_binary(instructions.STORE_ITEM, 0).low -= 1
    decoder.top -= 1


def binary_op(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_binary(instructions.BINARY, 1).number = oparg


def compare_op(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit_binary(instructions.BINARY, 1)
    instruction.number = instructions.COMPARISONS + (oparg >> 5)
    if oparg & 16:
        to_bool(decoder, 0)


def is_op(decoder: BlockDecoder, oparg: i64) -> None:
    binary_op(decoder, instructions.IDENTITY + oparg)


def contains_op(decoder: BlockDecoder, oparg: i64) -> None:
    binary_op(decoder, instructions.MEMBERSHIP + oparg)


def to_bool(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.TO_BOOL, 1)


def build_tuple(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit(instructions.BUILD_TUPLE, oparg, 1)


def list_append(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit_unary(instructions.LIST_APPEND, 0)
    instruction.second = decoder.top - oparg


def unpack_sequence(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit_unary(instructions.UNPACK, oparg)
    instruction.number = oparg
    instruction.result = NO_INDEX


# Calls


def call(decoder: BlockDecoder, oparg: i64) -> None:
    """The load of the last argument is folded in, and `second` is the slot that it fills."""
    load = decoder.retract_load(decoder.top - 1) if oparg else None
    instruction = decoder.emit(instructions.CALL, oparg + 2, 1)
    if load is not None:
        instruction.first = load.first
        instruction.first_constant = load.first_constant
        instruction.first_offset = load.offset
        instruction.second = load.result
    decoder.observe(instruction)


def call_kw(decoder: BlockDecoder, oparg: i64) -> None:
    """The keyword names are a constant, which moves from the stack into the instruction."""
    if decoder.retract_load(decoder.top - 1) is None:
        pop_top(decoder, 0)
    else:
        decoder.top -= 1
    decoder.observe(decoder.emit(instructions.CALL, oparg + 2, 1))
    decoder.lowered[-1].argument = decoder.latest_constant


def call_function_ex(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.observe(decoder.emit(instructions.CALL_STAR, 4, 1))


def return_value(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.RETURN, 0)
    decoder.has_ended = True


# Jumps and loops


def jump_forward(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.next_offset += 2 * oparg


def jump_backward(decoder: BlockDecoder, oparg: i64) -> None:
    """A jump to the FOR_ITER of this same block becomes a copy of it, which saves a step."""
    target_offset = decoder.next_offset - 2 * oparg
    for index in range(len(decoder.lowered) - 1, -1, -1):
        header = decoder.lowered[index]
        is_target = header.offset == target_offset or header.entry_offset == target_offset
        if header.op == instructions.FOR_ITER and is_target:
            repeat = decoder.emit(instructions.FOR_ITER, 0, 0)
            repeat.offset = header.offset
            repeat.first = header.first
            repeat.result = header.result
            repeat.result_offset = header.result_offset
            repeat.loop_distance = len(decoder.lowered) - index - 1
            set_target(repeat, header.target_offset, header.target_top)
            decoder.has_ended = True
            return
    decoder.emit_jump(target_offset)


def _finish_branch(decoder: BlockDecoder, branch: Instruction, jumps_if: bool, oparg: i64) -> None:
    branch.jumps_if = jumps_if
    set_target(branch, decoder.next_offset + 2 * oparg, decoder.top)
    decoder.observe(branch)


def _branch_on_truth(decoder: BlockDecoder, jumps_if: bool, oparg: i64) -> None:
    """A TO_BOOL just before the branch is folded in, and so is a comparison before that."""
    branch = decoder.find_producer(decoder.top - 1)
    if branch is not None and branch.op == instructions.TO_BOOL and len(decoder.lowered) > 1:
        comparison = decoder.lowered[-2]
        if comparison.op == instructions.BINARY and comparison.offset == branch.offset:
            decoder.lowered.pop()
            branch = comparison
    if branch is not None and branch.op == instructions.TO_BOOL:
        branch.op = instructions.BRANCH_ON_TRUTH
    elif branch is not None and branch.op == instructions.BINARY:
        branch.op = instructions.BRANCH_ON_COMPARISON
    else:
        _finish_branch(
            decoder, decoder.emit_unary(instructions.BRANCH_ON_TRUTH, 0), jumps_if, oparg
        )
        return
    branch.result = NO_INDEX
    decoder.fold_pop()
    _finish_branch(decoder, branch, jumps_if, oparg)


def jump_if_true(decoder: BlockDecoder, oparg: i64) -> None:
    _branch_on_truth(decoder, True, oparg)


def jump_if_false(decoder: BlockDecoder, oparg: i64) -> None:
    _branch_on_truth(decoder, False, oparg)


def jump_if_none(decoder: BlockDecoder, oparg: i64) -> None:
    _finish_branch(decoder, decoder.emit_unary(instructions.BRANCH_ON_NONE, 0), True, oparg)


def jump_if_not_none(decoder: BlockDecoder, oparg: i64) -> None:
    _finish_branch(decoder, decoder.emit_unary(instructions.BRANCH_ON_NONE, 0), False, oparg)


def get_iter(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.GET_ITER, _ITERATOR_SLOT_COUNT)


def get_yield_from_iter(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.GET_ITER, _ITERATOR_SLOT_COUNT).number = 1


def for_iter(decoder: BlockDecoder, oparg: i64) -> None:
    """An exhausted loop jumps past END_FOR, to the POP_ITER."""
    instruction = decoder.emit(instructions.FOR_ITER, 0, 1)
    instruction.first = instruction.low - _ITERATOR_SLOT_COUNT
    set_target(instruction, decoder.next_offset + 2 * oparg + 2, instruction.low)
    decoder.observe(instruction)


def pop_iter(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit(instructions.MOVE, _ITERATOR_SLOT_COUNT, 0)


# Generators and coroutines


def return_generator(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.RETURN_GENERATOR, 0, 1)
    instruction.suspended_offset = decoder.next_offset
    instruction.is_unguarded = True


def send(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.DELEGATE, 0, 0)
    instruction.delegate_slot = decoder.top - 1 - _ITERATOR_SLOT_COUNT
    instruction.result = decoder.top - 1
    set_target(instruction, decoder.next_offset + 2 * oparg, decoder.top)
    decoder.observe(instruction)


def yield_value(decoder: BlockDecoder, oparg: i64) -> None:
    """`oparg` is 1 in the loop of SEND, YIELD_VALUE, RESUME and a jump that `yield from` is."""
    resume_offset = decoder.next_offset
    end_send_offset = decoder.offset + 2 * decoder.bytecode[decoder.offset - 3]  # SEND's target
    if oparg and not decoder.is_instrumented:
        instruction = decoder.lowered[-1]  # the DELEGATE, which is that whole loop
        decoder.next_offset = end_send_offset
        decoder.entry_offset = NO_INDEX
    else:
        instruction = decoder.emit_unary(instructions.YIELD, 1)
        if oparg:
            instruction.delegate_slot = instruction.low - _ITERATOR_SLOT_COUNT
            set_target(instruction, end_send_offset, decoder.top)
    instruction.suspended_offset = resume_offset
    instruction.is_unguarded = decoder.bytecode[resume_offset + 1] & RULES.resume_depth_mask != 0


def end_send(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.MOVE, 1 + _ITERATOR_SLOT_COUNT, 1)
    instruction.first = instruction.high - 1


def get_awaitable(decoder: BlockDecoder, oparg: i64) -> None:
    decoder.emit_unary(instructions.GET_AWAITABLE, 1).number = oparg


def get_anext(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.GET_ANEXT, 0, 1)
    instruction.first = instruction.low - 1


# Exceptions


def push_exc_info(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.ENTER_HANDLER, 0, 1)
    instruction.first = instruction.low - 1
    instruction.result = NO_INDEX


def pop_except(decoder: BlockDecoder, oparg: i64) -> None:
    """The exception is dropped in a second step, when the host has stopped handling it."""
    decoder.emit(instructions.LEAVE_HANDLER, 0, 0).first = decoder.top - 1
    pop_top(decoder, 0)


def check_exc_match(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.MATCH_EXCEPTION, 1, 1)
    instruction.first = instruction.low - 1


def reraise(decoder: BlockDecoder, oparg: i64) -> None:
    instruction = decoder.emit(instructions.RERAISE, 1, 0)
    instruction.first = instruction.low - oparg if oparg else NO_INDEX  # the saved `f_lasti`
    decoder.has_ended = True
