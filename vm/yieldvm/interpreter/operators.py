"""Binary operators, comparisons and the conditions of branches."""

import operator
from typing import Any, Final

from mypy_extensions import i64

from yieldvm.bytecode.instructions import (
    BRANCH_ON_COMPARISON,
    BRANCH_ON_TRUTH,
    COMPARISONS,
    IDENTITY,
    MEMBERSHIP,
    SUBSCRIPT,
    Instruction,
)
from yieldvm.host.limits import LIMIT_LOG, check_type_comparison
from yieldvm.interpreter.operands import read_first, read_second, release
from yieldvm.runtime.frame import Frame

# The arguments of BINARY_OP. An in-place operator's is IN_PLACE more than the plain one's.
ADD: Final = 0
AND: Final = 1
MULTIPLY: Final = 5
REMAINDER: Final = 6
SUBTRACT: Final = 10
IN_PLACE: Final = 13

_OPERATOR_NAMES: Final = "add and floordiv lshift matmul mul mod or pow rshift sub truediv xor"
_OPERATORS: Final[list[Any]] = [
    *[getattr(operator, f"__{name}__") for name in _OPERATOR_NAMES.split()],
    *[getattr(operator, f"__i{name}__") for name in _OPERATOR_NAMES.split()],
    operator.getitem,
    *[operator.lt, operator.le, operator.eq, operator.ne, operator.gt, operator.ge],
]


def evaluate(frame: Frame, slots: list[Any], instruction: Instruction) -> object:
    left = read_first(frame, slots, instruction)
    right = read_second(frame, slots, instruction)
    number = instruction.number
    if number == ADD + IN_PLACE:
        left += right
        return left
    if number == ADD:
        return left + right
    if number > SUBSCRIPT:
        return _compare(number, left, right)
    return _compute(number, left, right)


def _compute(number: i64, left: Any, right: Any) -> object:
    if number == SUBSCRIPT:
        return left[right]
    if number == SUBTRACT:
        return left - right
    if number == MULTIPLY:
        return left * right
    if number == REMAINDER:
        return left % right
    if number == AND:
        return left & right
    if number == SUBTRACT + IN_PLACE:
        left -= right
        return left
    return _OPERATORS[number](left, right)


def _compare(number: i64, left: Any, right: Any) -> object:
    if number == COMPARISONS:
        return left < right
    if number == COMPARISONS + 4:
        return left > right
    if LIMIT_LOG.on_change is not None:
        check_type_comparison(left, right)
    if number == COMPARISONS + 2:
        return left == right
    if number < IDENTITY:
        return _OPERATORS[number](left, right)
    if number < MEMBERSHIP:
        return (left is right) == (number == IDENTITY)
    return (left in right) == (number == MEMBERSHIP)


def test_branch(frame: Frame, slots: list[Any], instruction: Instruction, op: i64) -> bool:
    """Return whether the branch is taken."""
    if op == BRANCH_ON_COMPARISON:
        result = evaluate(frame, slots, instruction)
        release(slots, instruction)
        return _is_true(result) == instruction.jumps_if
    if op == BRANCH_ON_TRUTH:
        holds = _is_true(read_first(frame, slots, instruction))
    else:
        holds = read_first(frame, slots, instruction) is None
    release(slots, instruction)
    return holds == instruction.jumps_if


def _is_true(value: object) -> bool:
    return value is True or (value is not False and bool(value))
