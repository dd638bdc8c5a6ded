"""What `yield from`, `await` and `async for` accept, and the iterator that each delegates to."""

import types
from typing import Any, Final

from mypy_extensions import i64

from yieldvm.bytecode.instructions import NULL
from yieldvm.bytecode.program import CO_COROUTINE, CO_ITERABLE_COROUTINE
from yieldvm.generators.async_generator import (
    AsyncGenerator,
    SendAwaitable,
    ThrowAwaitable,
    create_send_awaitable,
)
from yieldvm.generators.base import get_delegate
from yieldvm.generators.coroutine import Coroutine
from yieldvm.generators.generator import AwaitableGenerator, Generator
from yieldvm.host.audit import get_muted
from yieldvm.rules import RULES
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.protocols import (
    call_special,
    get_qualified_type_name,
    get_type_name,
    has_special,
    is_iterator,
)
from yieldvm.runtime.proxy_frames import strip_vm_entries

_HOST_GENERATOR: Final[Any] = types.GeneratorType
_HOST_COROUTINE: Final[Any] = types.CoroutineType
_WITH_METHODS: Final = ["", "__aenter__", "__aexit__"]


def _is_coroutine(value: object) -> bool:
    return type(value) is Coroutine or type(value) is _HOST_COROUTINE


def _is_own_iterator(value: object) -> bool:
    """`await` delegates directly to a coroutine, or a generator that `types.coroutine` marked."""
    if type(value) is _HOST_GENERATOR:
        return bool(get_muted(value, "gi_code").co_flags & CO_ITERABLE_COROUTINE)
    return _is_coroutine(value) or type(value) is AwaitableGenerator


def get_yield_from_iterator(frame: Frame, value: Any) -> object:
    if not _is_coroutine(value):
        return iter(value)
    if not frame.program.flags & (CO_COROUTINE | CO_ITERABLE_COROUTINE):
        raise TypeError("cannot 'yield from' a coroutine object in a non-coroutine generator")
    return value


def get_await_iterator(value: object) -> object:
    if _is_own_iterator(value) or type(value) is SendAwaitable or type(value) is ThrowAwaitable:
        return value
    iterator = call_special(value, "__await__")
    if iterator is NULL:
        raise TypeError(f"'{get_type_name(value)}' object can't be awaited")
    if type(iterator) is Generator:
        return iterator
    if _is_own_iterator(iterator):
        found = "coroutine"
        message = "__await__() returned a coroutine"
    elif not is_iterator(iterator):
        found = get_qualified_type_name(iterator)
        message = f"__await__() returned non-iterator of type '{get_type_name(iterator)}'"
    else:
        return iterator
    if RULES.await_result_error_names_method:
        owner = get_qualified_type_name(value)
        message = f"{owner}.__await__() must return an iterator, not {found}"
    raise TypeError(message)


def get_awaitable(value: Any, with_method: i64) -> object:
    """`with_method` is 1 or 2 if `value` is the result of `__aenter__` or `__aexit__`."""
    if type(value) is Coroutine:
        is_awaited = get_delegate(value) is not NULL
    else:
        is_awaited = type(value) is _HOST_COROUTINE and value.cr_await is not None
    if is_awaited:
        raise RuntimeError("coroutine is being awaited already")
    if with_method and not _is_own_iterator(value) and not has_special(value, "__await__"):
        raise TypeError(
            f"'async with' received an object from {_WITH_METHODS[with_method]} "
            f"that does not implement __await__: {get_type_name(value)}"
        )
    return get_await_iterator(value)


def get_async_iterator(frame: Frame, argument: object, operands: list[Any]) -> object:
    if type(operands[0]) is AsyncGenerator:
        return operands[0]
    iterator = call_special(operands[0], "__aiter__")
    if iterator is NULL:
        name = get_type_name(operands[0])
        raise TypeError(f"'async for' requires an object with __aiter__ method, got {name}")
    if not has_special(iterator, "__anext__"):
        raise TypeError(
            "'async for' received an object from __aiter__ that does not implement __anext__: "
            + get_type_name(iterator)
        )
    return iterator


def get_next_awaitable(iterator: object) -> object:
    if type(iterator) is AsyncGenerator:
        return create_send_awaitable(iterator, None)
    awaitable = call_special(iterator, "__anext__")
    if awaitable is NULL:
        name = get_type_name(iterator)
        raise TypeError(f"'async for' requires an iterator with __anext__ method, got {name}")
    try:
        return get_await_iterator(awaitable)
    except BaseException as error:
        name = get_type_name(awaitable)
        message = f"'async for' received an invalid object from __anext__: {name}"
        raise TypeError(message) from strip_vm_entries(error)
