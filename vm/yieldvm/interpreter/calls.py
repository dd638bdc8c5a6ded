"""Calls made by guest code."""

import types
from typing import Any, Final

from mypy_extensions import i64

from yieldvm.bytecode.instructions import NO_INDEX, NULL, Instruction
from yieldvm.generators import attributes, closing, sending, throwing
from yieldvm.generators.base import CLOSE, as_resumable
from yieldvm.generators.generator import Generator
from yieldvm.host.code import call_with_star
from yieldvm.host.limits import ORIGINAL_TYPES
from yieldvm.interpreter import entry
from yieldvm.interpreter.host_callees import call_host, is_plain_builtin
from yieldvm.interpreter.operands import read_first
from yieldvm.runtime.binding import bind_arguments, create_frame
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import HOST_FUNCTION, METHOD, Function
from yieldvm.runtime.protocols import find_type_attribute, has_special, is_immutable_type
from yieldvm.runtime.thread import ThreadState

# What a CALL does when it sees its cached callee again.
PLAIN_CALL: Final = 0
NEXT_CALL: Final = 1
SEND_CALL: Final = 2
THROW_CALL: Final = 3
CLOSE_CALL: Final = 4

MAX_METHOD_CACHE_MISSES: Final = 2

_METHOD_DESCRIPTOR: Final[Any] = types.MethodDescriptorType
_BUILTIN: Final[Any] = types.BuiltinFunctionType
_GENERATOR_CALLS: Final[dict[object, int]] = {
    next: NEXT_CALL,
    **dict.fromkeys(attributes.SEND_METHODS, SEND_CALL),
    **dict.fromkeys(attributes.THROW_METHODS, THROW_CALL),
    **dict.fromkeys(attributes.CLOSE_METHODS, CLOSE_CALL),
}
_builtin_methods: Final[dict[object, dict[object, object]]] = {}  # by type, then by name


def load_method(slots: list[Any], instruction: Instruction, owner: object) -> None:
    """Push a built-in type's unbound method and its `self`, or else the attribute and NULL."""
    if type(owner) is not instruction.cached:
        method = None
        if instruction.number < MAX_METHOD_CACHE_MISSES:
            method = _find_builtin_method(type(owner), instruction.argument)
            instruction.number += 1 if method is None else 0
        if method is None:
            slots[instruction.low] = getattr(owner, instruction.argument)
            return
        instruction.cached = type(owner)
        instruction.action = method
    slots[instruction.low + 1] = owner
    slots[instruction.low] = instruction.action


def _find_builtin_method(cls: Any, name: Any) -> object:
    """Return the method, if neither the type nor an instance can ever override it."""
    methods = _builtin_methods.get(cls) if type(cls) is type else None
    if methods is None:
        if type(cls) is not type or not is_immutable_type(cls):
            return None
        methods = _builtin_methods[cls] = {}
    if name not in methods:
        method = find_type_attribute(cls, name)
        is_method = type(method) is _METHOD_DESCRIPTOR or (
            type(method) is HOST_FUNCTION and cls in ORIGINAL_TYPES  # in the uncompiled build
        )
        has_plain_lookup = cls.__dictoffset__ == 0 and cls.__module__ in ("builtins", "collections")
        methods[name] = method if is_method and has_plain_lookup and cls is not super else None
    return methods[name]


def call(frame: Frame, slots: list[Any], instruction: Instruction, thread: ThreadState) -> object:
    """The stack holds the callee, a `self` or NULL, and then the arguments. The last of those go
    with the keyword names, if the instruction has any."""
    if instruction.second != NO_INDEX:
        slots[instruction.second] = read_first(frame, slots, instruction)
    callee = slots[instruction.low]
    first = instruction.low + 1
    if slots[first] is NULL:
        first += 1
    if type(callee) is not Function:
        if callee is instruction.cached or _cache_callee(instruction, callee):
            return _call_builtin(callee, slots, first, instruction, thread)
        if type(callee) is METHOD and first == instruction.low + 2:
            first -= 1
            slots[first] = callee.__self__
            slots[instruction.low] = callee = callee.__func__
    if type(callee) is Function:
        return entry.start_frame(_move_arguments(callee, slots, first, instruction), thread)
    end = _find_first_keyword(instruction)
    args = slots[first:end]
    kwargs = _collect_keywords(slots, end, instruction.argument)
    if type(callee) is HOST_FUNCTION:
        _clear_slots(slots, first, instruction.high)
    return call_host(frame, thread, callee, args, kwargs)


def _cache_callee(instruction: Instruction, callee: object) -> bool:
    """Only callees that live for ever are cached, so that no finaliser is delayed."""
    if instruction.argument is not None:
        return False
    cls = type(callee)
    kind: i64 = PLAIN_CALL
    if cls is _BUILTIN or cls is _METHOD_DESCRIPTOR or cls is HOST_FUNCTION:
        kind = _GENERATOR_CALLS.get(callee, PLAIN_CALL)
    if kind == PLAIN_CALL and not is_plain_builtin(callee):
        return False
    instruction.number = kind
    instruction.cached = callee
    return True


def _call_builtin(
    callee: Any, slots: list[Any], first: i64, instruction: Instruction, thread: ThreadState
) -> object:
    count = instruction.high - first
    kind = instruction.number
    if kind == NEXT_CALL:
        if count == 1 and type(slots[first]) is Generator:
            return sending.send(slots[first], thread, None)
    elif kind != PLAIN_CALL and first == instruction.low + 1:  # `load_method` pushed the receiver
        generator = as_resumable(slots[first])
        if generator is not None:
            if kind == SEND_CALL and count == 2:
                return sending.send(generator, thread, slots[first + 1])
            if kind == THROW_CALL and count == 2:
                return throwing.throw(generator, thread, (slots[first + 1],), True)
            if kind == CLOSE_CALL and count == 1:
                return closing.close(generator, thread, CLOSE)
    if count == 1:
        return callee(slots[first])
    if count == 2:
        return callee(slots[first], slots[first + 1])
    if count == 0:
        return callee()
    return callee(*slots[first : instruction.high])


def _find_first_keyword(instruction: Instruction) -> i64:
    names: tuple[str, ...] | None = instruction.argument
    return instruction.high if names is None else instruction.high - len(names)


def _collect_keywords(
    slots: list[Any], first: i64, names: tuple[str, ...] | None
) -> dict[str, object] | None:
    if names is None:
        return None
    return {name: slots[first + index] for index, name in enumerate(names)}


def _clear_slots(slots: list[Any], first: i64, end: i64) -> None:
    for slot in range(first, end):
        slots[slot] = NULL


def _move_arguments(
    function: Function, slots: list[Any], first: i64, instruction: Instruction
) -> Frame:
    """The callee's frame owns the arguments, so it can free them before it returns."""
    program = function.vm_program
    high = instruction.high
    if (
        instruction.argument is None
        and program.has_plain_signature
        and high - first == program.positional_count
    ):
        frame = create_frame(function)
        callee_slots = frame.slots
        for slot in range(first, high):
            callee_slots[slot - first] = slots[slot]
    else:
        end = _find_first_keyword(instruction)
        kwargs = _collect_keywords(slots, end, instruction.argument)
        frame = bind_arguments(function, tuple(slots[first:end]), kwargs)
    _clear_slots(slots, first, high)
    return frame


def convert_star_arguments(slots: list[Any], instruction: Instruction) -> None:
    slot = instruction.low + 2
    if type(slots[slot]) is not tuple:
        if not has_special(slots[slot], "__iter__") and not has_special(slots[slot], "__getitem__"):
            call_with_star(slots[instruction.low], slots[slot])  # for its error
        slots[slot] = tuple(slots[slot])


def call_star(
    frame: Frame, slots: list[Any], instruction: Instruction, thread: ThreadState
) -> object:
    """`callee(*args, **kwargs)`. The stack holds the callee, NULL, `args`, and `kwargs` or NULL."""
    convert_star_arguments(slots, instruction)
    callee = slots[instruction.low]
    args_slot = instruction.low + 2
    kwargs = None if slots[args_slot + 1] is NULL else slots[args_slot + 1]
    if type(callee) is not Function:
        return call_host(frame, thread, callee, list(slots[args_slot]), kwargs)
    callee_frame = bind_arguments(callee, slots[args_slot], kwargs)
    del kwargs
    _clear_slots(slots, args_slot, instruction.high)
    return entry.start_frame(callee_frame, thread)
