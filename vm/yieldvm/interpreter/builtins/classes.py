"""The builtins that create or compare classes, and `super`."""

import functools
from typing import Any, Final

from yieldvm.bytecode.instructions import NULL
from yieldvm.host.code import build_class
from yieldvm.host.limits import check_type_comparison
from yieldvm.interpreter import entry
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import Function
from yieldvm.runtime.host_calls import call_with_proxy_frames
from yieldvm.runtime.locals import get_cell_value, get_variable
from yieldvm.runtime.protocols import get_type_name, is_instance
from yieldvm.runtime.thread import enter_from_host

_IMPLICIT_WRAPPERS: Final[dict[str, Any]] = {
    "__new__": staticmethod,
    "__init_subclass__": classmethod,
    "__class_getitem__": classmethod,
}
_get_dict: Final[Any] = vars(type)["__dict__"].__get__


def call_build_class(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if not args or type(args[0]) is not Function:
        return builtin(*args, **kwargs)
    run_body = functools.partial(_run_class_body, args[0])
    return _wrap_implicit_methods(build_class(run_body, *args[1:], **kwargs))


def _run_class_body(function: Function, namespace: object) -> object:
    return entry.start_frame(Frame(function, namespace), enter_from_host())


def _wrap_implicit_methods(cls: Any) -> object:
    """`type` does this itself, but only for host functions."""
    if is_instance(cls, type):
        namespace = _get_dict(cls)
        for name, wrapper in _IMPLICIT_WRAPPERS.items():
            if type(namespace.get(name)) is Function:
                type.__setattr__(cls, name, wrapper(namespace[name]))
    return cls


def call_type(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if len(args) == 1 and not kwargs:
        return type(args[0])
    return call_type_new(frame, builtin, args, kwargs)


def call_type_new(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return _wrap_implicit_methods(call_with_proxy_frames(builtin, tuple(args), kwargs))


def call_issubclass(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if len(args) == 2:
        check_type_comparison(args[0], args[1])
    return builtin(*args, **kwargs)


def call_super(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    if args or kwargs:
        return builtin(*args, **kwargs)
    program = frame.program
    if program.positional_count == 0:
        raise RuntimeError("super(): no arguments")
    instance = get_variable(frame, 0)
    if instance is NULL:
        raise RuntimeError("super(): arg[0] deleted")
    if "__class__" not in program.code.co_freevars:
        raise RuntimeError("super(): __class__ cell not found")
    slot = program.first_free + program.code.co_freevars.index("__class__")
    cls = get_cell_value(frame.slots[slot])
    if cls is NULL:
        raise RuntimeError("super(): empty __class__ cell")
    if not is_instance(cls, type):
        raise RuntimeError(f"super(): __class__ is not a type ({get_type_name(cls)})")
    return builtin(cls, instance)
