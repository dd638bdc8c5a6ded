"""The internal instruction set, which the bytecode of every CPython version is lowered to.

A frame keeps its variables and its value stack in one list of slots. The depth of the stack is
known at each instruction, so instructions name slots outright and there is no stack pointer.
Every slot above the top of the stack holds NULL.
"""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from yieldvm.host.capi import make_immortal

# An empty slot or an unbound variable. Guest code never sees it.
NULL: Final = make_immortal(object())
NO_INDEX: Final = -1  # in place of a slot, an offset or an instruction index

# The loop finds an operation by comparing ranges, so the order matters.
MOVE: Final = 0
BINARY: Final = 1
FOR_ITER: Final = 2
JUMP: Final = 3
YIELD: Final = 4
DELEGATE: Final = 5
BRANCH_ON_COMPARISON: Final = 6
BRANCH_ON_TRUTH: Final = 7
BRANCH_ON_NONE: Final = 8
CALL: Final = 9
LOAD_GLOBAL: Final = 10
LOAD_ATTR: Final = 11
LOAD_METHOD: Final = 12
RETURN: Final = 13
# These neither jump nor suspend.
LOAD_CELL: Final = 14
STORE_CELL: Final = 15
LOAD_NAME: Final = 16
STORE_NAME: Final = 17
GET_ITER: Final = 18
UNPACK: Final = 19
BUILD_TUPLE: Final = 20
LIST_APPEND: Final = 21
STORE_ATTR: Final = 22
STORE_ITEM: Final = 23
GET_AWAITABLE: Final = 24
GET_ANEXT: Final = 25
APPLY: Final = 26
MATCH_EXCEPTION: Final = 27
TO_BOOL: Final = 28
SWAP: Final = 29
TAKE: Final = 30
CALL_STAR: Final = 31
# These leave the loop.
RETURN_GENERATOR: Final = 32
ENTER_HANDLER: Final = 33
LEAVE_HANDLER: Final = 34
RERAISE: Final = 35
APPLY_AND_RESTART: Final = 36
# These occur only in instrumented programs.
SWITCH: Final = 37  # overwrites an ordinary instruction, and jumps to its instrumented form
STEP: Final = 38  # fires the events that precede one of CPython's instructions
OBSERVE: Final = 39  # executes `base_op`, with the events that depend on its outcome

# BINARY's `number` is the argument of CPython's BINARY_OP, or one of these.
SUBSCRIPT: Final = 26
COMPARISONS: Final = 27  # <, <=, ==, !=, >, >=
IDENTITY: Final = 33  # is, is not
MEMBERSHIP: Final = 35  # in, not in


@final
@mypyc_attr(acyclic=True)
class Instruction:
    """One step. It reads its operands, empties slots `low` to `high` and stores its result.

    A load just before it and a store just after it are folded in. They keep their own offsets,
    which are what `f_lasti` shows if the load fails or the store runs a finaliser.
    """

    def __init__(self, op: i64, offset: i64, low: i64, high: i64) -> None:
        self.op = op
        self.offset = offset
        self.low = low
        self.high = high

        self.first: i64 = NO_INDEX  # a slot, or NO_INDEX for the constant
        self.first_constant: object = None
        self.second: i64 = NO_INDEX
        self.second_constant: object = None
        self.result: i64 = NO_INDEX  # a slot, or NO_INDEX to drop the value
        self.result_offset = offset
        self.number: i64 = 0
        self.loop_distance: i64 = 0  # how far back a FOR_ITER at the end of its loop continues

        # The target of a jump is decoded when the jump is first taken.
        self.target: i64 = NO_INDEX
        self.target_offset: i64 = NO_INDEX
        self.target_top: i64 = 0
        self.jumps_if = False

        self.suspended_offset: i64 = NO_INDEX  # `f_lasti` while the frame is suspended here
        self.delegate_slot: i64 = NO_INDEX
        self.is_unguarded = False  # a suspension point that is in no `try` or `with`

        self.argument: Any = None
        self.action: Any = None
        self.cached: object = NULL  # an immutable type or a builtin that was seen here before

        self.first_offset = offset
        self.second_offset = offset
        self.base_op = op
        # The offset and stack depth from which a jump may enter here, if there is one.
        self.entry_offset: i64 = NO_INDEX
        self.entry_top: i64 = 0
        self.is_ordinary_entry = False  # it has an entry, and is not instrumented
