"""What guest and host code see of generators, coroutines and asynchronous generators."""

import sys
import types
from typing import Any, Final

from yieldvm.bytecode.instructions import NULL
from yieldvm.bytecode.program import CO_ASYNC_GENERATOR, CO_COROUTINE
from yieldvm.generators.anext import DefaultingAwaitable
from yieldvm.generators.async_generator import AsyncGenerator, SendAwaitable, ThrowAwaitable
from yieldvm.generators.base import Resumable, get_delegate, get_live_frame, get_state, is_finished
from yieldvm.generators.coroutine import Coroutine, CoroutineWrapper
from yieldvm.generators.generator import AwaitableGenerator, Generator
from yieldvm.host.audit import AUDIT, audit_attribute_read
from yieldvm.host.emulation import emulate_builtin_type, find_builtin_type
from yieldvm.rules import RULES
from yieldvm.runtime.frame import CHAINING, FORWARDING, RUNNING, SUSPENDED, get_frame_object
from yieldvm.runtime.protocols import is_instance, keep_alive

_STATE_NAMES: Final = ["CREATED", "SUSPENDED", "RUNNING", "RUNNING", "RUNNING", "CLOSED"]


def _select_by_kind(generator: Resumable, plain: str, coroutine: str, asynchronous: str) -> str:
    flags = generator.vm_program.flags
    return (
        asynchronous if flags & CO_ASYNC_GENERATOR else coroutine if flags & CO_COROUTINE else plain
    )


def _get_frame(generator: Resumable) -> object:
    if AUDIT.has_hooks:
        name = _select_by_kind(generator, "gi_frame", "cr_frame", "ag_frame")
        audit_attribute_read(generator, name)
    return None if is_finished(generator) else get_frame_object(get_live_frame(generator))


def _get_code(generator: Resumable) -> object:
    if AUDIT.has_hooks:
        audit_attribute_read(generator, _select_by_kind(generator, "gi_code", "cr_code", "ag_code"))
    return generator.vm_program.code


def _get_delegate(generator: Resumable) -> object:
    delegate = get_delegate(generator)
    return None if delegate is NULL else delegate


def _get_visible_state(generator: Resumable) -> int:
    state = get_state(generator)
    if state == CHAINING:
        return RUNNING if RULES.throw_marks_running_first else SUSPENDED
    return RUNNING if state == FORWARDING else state


def _is_running(generator: Resumable) -> bool:
    return _get_visible_state(generator) == RUNNING


def _is_suspended(generator: Resumable) -> bool:
    return _get_visible_state(generator) == SUSPENDED


def _get_state_name(generator: Resumable) -> str:
    prefix = _select_by_kind(generator, "GEN", "CORO", "AGEN")
    return sys.intern(f"{prefix}_{_STATE_NAMES[get_state(generator)]}")


def _get_name(generator: Resumable) -> object:
    return generator.vm_name


def _set_name(generator: Resumable, name: object) -> None:
    if not is_instance(name, str):
        raise TypeError("__name__ must be set to a string object")
    previous = generator.vm_name
    generator.vm_name = name
    keep_alive(previous)


def _get_qualname(generator: Resumable) -> object:
    return generator.vm_qualname


def _set_qualname(generator: Resumable, name: object) -> None:
    if not is_instance(name, str):
        raise TypeError("__qualname__ must be set to a string object")
    previous = generator.vm_qualname
    generator.vm_qualname = name
    keep_alive(previous)


def _get_origin(coroutine: Coroutine) -> object:
    return coroutine.vm_origin


def _has_started_awaitable(generator: AsyncGenerator) -> bool:
    return generator.vm_is_running


def _make_attributes(prefix: str, delegate_name: str) -> dict[str, Any]:
    attributes: dict[str, Any] = {
        "__name__": (_get_name, _set_name),
        "__qualname__": (_get_qualname, _set_qualname),
        f"{prefix}_code": _get_code,
        f"{prefix}_frame": _get_frame,
        f"{prefix}_running": _is_running,
        f"{prefix}_suspended": _is_suspended,
        f"{prefix}_{delegate_name}": _get_delegate,
    }
    if RULES.has_state_attribute:
        attributes[f"{prefix}_state"] = _get_state_name
    return attributes


emulate_builtin_type(Generator, types.GeneratorType, _make_attributes("gi", "yieldfrom"))
emulate_builtin_type(AwaitableGenerator, types.GeneratorType, {})
emulate_builtin_type(
    Coroutine, types.CoroutineType, {**_make_attributes("cr", "await"), "cr_origin": _get_origin}
)
emulate_builtin_type(
    AsyncGenerator,
    types.AsyncGeneratorType,
    {**_make_attributes("ag", "await"), "ag_running": _has_started_awaitable},
)
emulate_builtin_type(CoroutineWrapper, find_builtin_type("coroutine_wrapper"), {})
emulate_builtin_type(SendAwaitable, find_builtin_type("async_generator_asend"), {})
emulate_builtin_type(ThrowAwaitable, find_builtin_type("async_generator_athrow"), {})
emulate_builtin_type(DefaultingAwaitable, find_builtin_type("anext_awaitable"), {})

# The methods that the interpreter calls without entering through the host.
SEND_METHODS: Final = [vars(Generator)["send"], vars(Coroutine)["send"]]
THROW_METHODS: Final = [vars(Generator)["throw"], vars(Coroutine)["throw"]]
CLOSE_METHODS: Final = [vars(Generator)["close"], vars(Coroutine)["close"]]
