"""Counters of the situations in which generators are resumed, for a coverage-guided fuzzer.

A situation is an operation, the generator's kind and state, its depth of delegation, the handler
round its yield and the kind of exception thrown. `counters` has three parts: situations, pairs
of consecutive situations, and situations with the outcome of the resume.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from yieldvm.bytecode.instructions import NO_INDEX, NULL
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR, CO_COROUTINE
from yieldvm.generators.base import OBSERVATION, Observer, Resumable, as_resumable, get_state
from yieldvm.runtime.frame import SUSPENDED, Frame, get_suspended_instruction
from yieldvm.runtime.protocols import is_subclass
from yieldvm.runtime.raising import is_exception_class

SITUATION_COUNT: Final = 1024
PAIR_COUNT: Final = 2048
OUTCOME_COUNT: Final = 1024
MAX_DELEGATION_DEPTH: Final = 3

counters: Final = bytearray(SITUATION_COUNT + PAIR_COUNT + OUTCOME_COUNT)

_EXCEPTION_KINDS: Final[list[Any]] = [GeneratorExit, StopIteration, StopAsyncIteration, Exception]


def enable(on: bool = True) -> None:
    """Switch counting on or off. Either way the next situation starts a new sequence."""
    OBSERVATION.observer = _Counter() if on else None


@final
class _Counter(Observer):
    def __init__(self) -> None:
        self.previous_situation: i64 = 0

    def record_operation(self, operation: i64, generator: Resumable, thrown: object) -> None:
        flags = generator.vm_program.flags
        kind: i64 = 2 if flags & CO_ASYNC_GENERATOR else 1 if flags & CO_COROUTINE else 0
        situation = operation * 3 + kind
        situation = situation * 6 + get_state(generator)
        situation = situation * (2 * MAX_DELEGATION_DEPTH + 2) + _classify_delegation(generator)
        situation = situation * 6 + _classify_handler(generator.vm_frame)
        situation = situation * 6 + _classify_exception(thrown)
        _increment(0, SITUATION_COUNT, situation)
        _increment(SITUATION_COUNT, PAIR_COUNT, self.previous_situation * 32749 + situation)
        self.previous_situation = situation

    def record_outcome(self, frame: Frame) -> None:
        outcome: i64 = 6 if frame.state == SUSPENDED else _classify_exception(frame.error)
        key = self.previous_situation * 7 + outcome
        _increment(SITUATION_COUNT + PAIR_COUNT, OUTCOME_COUNT, key)


def _increment(start: i64, size: i64, key: i64) -> None:
    index = start + (key * 2654435761 >> 15) % size
    counters[index] = counters[index] % 255 + 1  # never back to zero, which means "not seen"


def _peek_delegate(generator: Resumable) -> object:
    """Unlike `get_delegate`, this records no hazard."""
    frame = generator.vm_frame
    if frame is None or frame.state != SUSPENDED or frame.delegate_slot == NO_INDEX:
        return NULL
    return frame.slots[frame.delegate_slot]


def _classify_delegation(generator: Resumable) -> i64:
    """Twice the number of generators below this one, plus one if they end in something else."""
    depth: i64 = 0
    delegate = _peek_delegate(generator)
    while (inner := as_resumable(delegate)) is not None and depth < MAX_DELEGATION_DEPTH:
        depth += 1
        delegate = _peek_delegate(inner)
    return 2 * depth + (0 if delegate is NULL else 1)


def _classify_handler(frame: Frame | None) -> i64:
    """No handler, a `try`, or a `with` or clean-up block; and whether it is handling an error."""
    if frame is None or frame.state != SUSPENDED:
        return 0
    suspension = get_suspended_instruction(frame)
    kind: i64 = 0
    if not suspension.is_unguarded:
        is_delegating = suspension.delegate_slot != NO_INDEX
        offset = suspension.target_offset if is_delegating else suspension.offset
        handler = frame.program.find_handler(offset)
        kind = 0 if handler is None else 2 if handler.pushes_lasti else 1
    return kind + (0 if frame.handled is None else 3)


def _classify_exception(error: Any) -> i64:
    if error is None:
        return 0
    cls = error if is_exception_class(error) else type(error)
    for index, base in enumerate(_EXCEPTION_KINDS):
        if is_subclass(cls, base):
            return index + 1
    return 5
