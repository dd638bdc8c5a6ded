"""Exceptions: creating, chaining and matching them, and reporting those that cannot be raised."""

import sys
from types import TracebackType
from typing import Any, Final

from yieldvm import hazards
from yieldvm.host import code as host_code
from yieldvm.host.audit import AUDIT, get_address
from yieldvm.runtime.frame import RAISED, RERAISED, Frame, FrameObject, get_frame
from yieldvm.runtime.host_calls import call_hook
from yieldvm.runtime.protocols import (
    find_type_attribute,
    get_tuple_items,
    get_type_name,
    is_instance,
    is_subclass,
    keep_alive,
)
from yieldvm.runtime.proxy_frames import (
    add_traceback_entry,
    get_traceback,
    is_builtin_exception,
    set_traceback,
    strip_vm_entries,
)
from yieldvm.runtime.stack import get_current_frame
from yieldvm.runtime.thread import get_thread

restore_error: Final[Any] = host_code.restore_error
get_handled_exception: Final[Any] = sys.exception

# Compiled code would look these up by name on every use.
BASE_EXCEPTION: Final = BaseException
GENERATOR_EXIT: Final = GeneratorExit
STOP_ITERATION: Final = StopIteration
STOP_ASYNC_ITERATION: Final = StopAsyncIteration

# These bypass any property or `__setattr__` of a guest's exception class, as CPython does.
get_context: Final[Any] = vars(BaseException)["__context__"].__get__
set_context: Final[Any] = vars(BaseException)["__context__"].__set__
set_cause: Final[Any] = vars(BaseException)["__cause__"].__set__
_get_stop_value: Final[Any] = vars(StopIteration)["value"].__get__
_STOP_INIT: Final[Any] = StopIteration.__init__

_UNRAISABLE_ARGUMENTS: Final[Any] = next(
    cls for cls in tuple.__subclasses__() if cls.__name__ == "UnraisableHookArgs"
)


def is_exception(value: object) -> bool:
    cls = type(value)
    return cls is not type and (is_builtin_exception(cls) or is_subclass(cls, BASE_EXCEPTION))


def is_exception_class(value: object) -> bool:
    return is_instance(value, type) and is_subclass(value, BASE_EXCEPTION)


def matches_pattern(error: object, pattern: object) -> bool:
    """Return whether `except pattern` catches `error`."""
    if type(error) is pattern:
        return True
    classes = None if type(pattern) is type else get_tuple_items(pattern)
    if classes is None:
        return _matches_class(error, pattern)
    return True in [_matches_class(error, cls) for cls in classes]  # each one is validated


def _matches_class(error: object, cls: object) -> bool:
    if not is_builtin_exception(cls) and not is_exception_class(cls):
        raise TypeError("catching classes that do not inherit from BaseException is not allowed")
    return is_instance(error, cls)


def chain_context(error: BaseException, context: BaseException | None) -> BaseException:
    """Make `context` the error's __context__, cutting any link that would close a cycle."""
    if context is None or context is error:
        return error
    if get_context(context) is not None:
        _cut_link_to(error, context)
    set_context(error, context)
    return error


def _cut_link_to(error: BaseException, link: BaseException) -> None:
    visited: set[object] = set()
    while (older := get_context(link)) is not None and get_address(link) not in visited:
        if older is error:
            set_context(link, None)
            return
        visited.add(get_address(link))
        link = older


def create_exception(cls: Any, value: object) -> BaseException:
    """Call an exception class with `value`, which is None, a tuple of arguments or one argument."""
    if value is None:
        error = cls()
    else:
        args = get_tuple_items(value)
        error = cls(value) if args is None else cls(*args)
    if type(error) is not cls and not is_exception(error):
        raise TypeError(
            f"calling {cls!r} should have returned an instance of BaseException, "
            f"not {get_type_name(error)}"
        )
    created: BaseException = error
    return created


def set_error(frame: Frame, error: BaseException) -> None:
    """Raise `error` in `frame`, at its current instruction."""
    frame.error = error
    frame.error_offset = frame.lasti
    frame.error_origin = RAISED


def set_reraised_error(frame: Frame, error: BaseException) -> None:
    set_error(frame, error)
    frame.error_origin = RERAISED


def take_error(frame: Frame) -> BaseException:
    error = frame.error
    assert error is not None
    frame.error = None
    return error


def get_stop_value(stop: BaseException) -> object:
    """Return the result of a delegate, from the StopIteration that ends it."""
    value = _get_stop_value(stop)
    cls = type(stop)
    if (
        value is None
        and cls is not STOP_ITERATION
        and find_type_attribute(cls, "__init__") is not _STOP_INIT
    ):
        hazards.record_hazard(hazards.STOP_HAS_NO_VALUE)
    return value


def report_unraisable(errors: list[BaseException], culprit: object, activity: str) -> None:
    """Give `sys.unraisablehook` an error that has no caller to go to. The error is taken out of
    `errors`, and freed before its traceback is."""
    traceback = _call_unraisable_hook(errors.pop(), culprit, activity)
    keep_alive(traceback)


def _add_current_entry(error: BaseException) -> None:
    current: Any = get_current_frame(get_thread())
    if type(current) is FrameObject:
        add_traceback_entry(error, get_frame(current))
    elif current is not None:
        entry = TracebackType(None, current.vm_host_frame, current.f_lasti, current.f_lineno or -1)
        set_traceback(error, entry)


def _call_unraisable_hook(error: BaseException, culprit: object, activity: str) -> object:
    if get_traceback(error) is None:
        _add_current_entry(error)
    try:
        message: str | None = f"Exception ignored while {activity} {culprit!r}"
    except BaseException:  # CPython leaves the message out
        message = None
    details = _UNRAISABLE_ARGUMENTS((type(error), error, get_traceback(error), message, None))
    hook = getattr(sys, "unraisablehook", None) or sys.__unraisablehook__
    try:
        if AUDIT.has_hooks:
            sys.audit("sys.unraisablehook", hook, details)
        call_hook(hook, details)
    except BaseException as hook_error:
        traceback = get_traceback(strip_vm_entries(hook_error))
        message = "Exception ignored in sys.unraisablehook"
        sys.__unraisablehook__(
            _UNRAISABLE_ARGUMENTS((type(hook_error), hook_error, traceback, message, hook))
        )
    return details.exc_traceback
