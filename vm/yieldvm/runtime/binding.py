"""Binds a call's arguments to the slots of a new frame."""

from typing import Any, NoReturn

from mypy_extensions import i64

from yieldvm.bytecode.instructions import NULL
from yieldvm.bytecode.program import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from yieldvm.host.code import make_signature_checker
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import Function


def create_frame(function: Function) -> Frame:
    is_optimized = function.vm_program.flags & CO_OPTIMIZED != 0
    return Frame(function, None if is_optimized else function.vm_globals)


def bind_arguments(
    function: Function, args: tuple[object, ...], kwargs: dict[str, object] | None
) -> Frame:
    frame = create_frame(function)
    program = frame.program
    slots = frame.slots
    given_count: i64 = len(args)
    bound_count = min(given_count, program.positional_count)
    for slot in range(bound_count):
        slots[slot] = args[slot]

    star_slot = program.parameter_count
    if program.flags & CO_VARARGS:
        slots[star_slot] = args[program.positional_count :]
        star_slot += 1
    elif given_count > program.positional_count:
        _raise_signature_error(function, args, kwargs)
    extra_keywords: dict[str, object] | None = None
    if program.flags & CO_VARKEYWORDS:
        extra_keywords = {}
        slots[star_slot] = extra_keywords

    if kwargs and not _bind_keywords(frame, kwargs, extra_keywords):
        _raise_signature_error(function, args, kwargs)
    for slot in range(bound_count, program.parameter_count):
        if slots[slot] is NULL:
            slots[slot] = _get_default(function, slot)
            if slots[slot] is NULL:
                _raise_signature_error(function, args, kwargs)
    return frame


def _bind_keywords(
    frame: Frame, kwargs: dict[Any, object], extra_keywords: dict[str, object] | None
) -> bool:
    program = frame.program
    first_named: i64 = program.code.co_posonlyargcount
    for name, value in kwargs.items():
        if not isinstance(name, str):
            return False
        slot = first_named
        while slot < program.parameter_count and not _is_equal(name, program.variables[slot]):
            slot += 1
        if slot == program.parameter_count:
            if extra_keywords is None:
                return False
            extra_keywords[name] = value
        elif frame.slots[slot] is NULL:
            frame.slots[slot] = value
        else:
            return False
    return True


def _is_equal(keyword: object, name: object) -> bool:
    """The operands are not typed as str, so that a subclass's `__eq__` runs."""
    return keyword is name or bool(keyword == name)


def _get_default(function: Function, slot: i64) -> object:
    program = function.vm_program
    if slot >= program.positional_count:
        by_name = function.vm_keyword_defaults
        return NULL if by_name is None else by_name.get(program.variables[slot], NULL)
    defaults = function.vm_defaults
    from_end = program.positional_count - slot
    return NULL if defaults is None or from_end > len(defaults) else defaults[-from_end]


def _raise_signature_error(
    function: Function, args: tuple[object, ...], kwargs: dict[str, object] | None
) -> NoReturn:
    checker = make_signature_checker(
        function.vm_program.code,
        function.vm_qualname,
        function.vm_defaults,
        function.vm_keyword_defaults,
    )
    checker(*args, **(kwargs or {}))
    raise SystemError(f"the VM could not bind a valid call of {function.vm_qualname}")
