"""The kinds of entry that a table of lowerings has."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from yieldvm.bytecode import instructions
from yieldvm.bytecode.decoder import BlockDecoder, Lowering
from yieldvm.host.code import borrow_instruction
from yieldvm.interpreter import operations

# What an action receives as its argument.
OPARG: Final = 0
NAME: Final = 1


@final
class Custom(Lowering):
    """Lowers by a function of the decoder and the oparg."""

    def __init__(self, function: Callable[[BlockDecoder, int], object]) -> None:
        self.function = function

    def lower(self, decoder: BlockDecoder, oparg: i64) -> None:
        self.function(decoder, oparg)


@final
class Apply(Lowering):
    """Lowers to one call of `action`. It pops `pops + pops_each * oparg` values, and sees
    `peeks + peeks_each * oparg` more below them. One that `restarts` may raise without adding to
    the traceback, or change the handled exception."""

    def __init__(
        self,
        action: object,
        pops: int = 0,
        pushes: int = 1,
        *,
        pops_each: int = 0,
        peeks: int = 0,
        peeks_each: int = 0,
        given: int = OPARG,
        constant: object = None,
        restarts: bool = False,
        ends: bool = False,
    ) -> None:
        self.action = action
        self.pops: i64 = pops
        self.pushes: i64 = pushes
        self.pops_each: i64 = pops_each
        self.peeks: i64 = peeks
        self.peeks_each: i64 = peeks_each
        self.given = given
        self.constant = constant
        self.restarts = restarts or ends
        self.ends = ends

    def lower(self, decoder: BlockDecoder, oparg: i64) -> None:
        argument: object = oparg
        if self.constant is not None:
            argument = self.constant
        elif self.given == NAME:
            argument = decoder.names[oparg]
        pops = self.pops + self.pops_each * oparg
        peeks = self.peeks + self.peeks_each * oparg
        instruction = decoder.emit_apply(self.action, argument, pops, self.pushes, peeks)
        if self.restarts:
            instruction.op = instructions.APPLY_AND_RESTART
        decoder.has_ended = self.ends


@final
class Select(Lowering):
    """For an opcode whose argument selects the operation."""

    def __init__(self, choices: dict[int, Lowering]) -> None:
        self.choices = choices

    def lower(self, decoder: BlockDecoder, oparg: i64) -> None:
        if oparg not in self.choices:
            raise NotImplementedError(f"yieldvm has no operation {decoder.get_opname()} {oparg}")
        self.choices[oparg].lower(decoder, oparg)


@final
class Borrow(Lowering):
    """Lowers to the host's own instruction, which must work on ordinary values alone. One that
    `updates` pops a value into the container that is `oparg` slots further down."""

    def __init__(self, pops: int, pushes: int = 1, peeks: int = 0, updates: bool = False) -> None:
        self.pops = pops
        self.pushes = pushes
        self.peeks = peeks
        self.updates = updates

    def lower(self, decoder: BlockDecoder, oparg: i64) -> None:
        peeks = self.peeks + (int(oparg) if self.updates else 0)
        emit_borrowed(decoder, oparg, self.pops, self.pushes, peeks)


def emit_borrowed(decoder: BlockDecoder, oparg: int, pops: int, pushes: int, peeks: int) -> None:
    function = borrow_instruction(decoder.get_opname(), oparg, peeks + pops, peeks + pushes, "")
    action = operations.call_for_top_output if pushes == 1 else operations.call_with_operands
    decoder.emit_apply(action, function, pops, pushes, peeks)


def apply_function(function: object, pops: int, pushes: int = 1, peeks: int = 0) -> Apply:
    """Return the lowering to a plain call of a host function with the operands."""
    return Apply(operations.call_with_operands, pops, pushes, peeks=peeks, constant=function)
