"""Gives the VM's classes the names, attributes and restrictions of CPython's built-in types."""

import functools
import sys
from collections.abc import Callable
from types import FunctionType, GenericAlias, MemberDescriptorType, MethodType
from typing import Any

from yieldvm.host import COMPILED, PACKAGE_PREFIX
from yieldvm.host.audit import call_muted, get_muted
from yieldvm.host.capi import freeze_type, get_type_namespace
from yieldvm.host.limits import ORIGINAL_TYPES
from yieldvm.host.vm_code import skip_vm_entries

_get_traceback = vars(BaseException)["__traceback__"].__get__


def find_builtin_type(name: str) -> type:
    """Return one of CPython's own types that no module exports."""
    return next(cls for cls in object.__subclasses__() if cls.__name__ == name)


def hide_vm_frames[F: Callable[..., Any]](function: F) -> F:
    """Keep the uncompiled VM's own frames out of the tracebacks that callers of `function` see."""
    if COMPILED:
        return function

    @functools.wraps(function)
    def enter(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except BaseException as error:
            BaseException.with_traceback(error, skip_vm_entries(_get_traceback(error)))
            del args, kwargs
            raise  # unlike `raise error`, this adds no entry

    return enter  # type: ignore[return-value]


def make_method(function: Callable[..., object]) -> property:
    """Return a descriptor that binds `function`, which does not bind itself once compiled."""
    return property(functools.partial(MethodType, hide_vm_frames(function)))


def free_attributes_in_order(cls: Any) -> None:
    """Make instances free their attributes in the order of assignment, as compiled ones do."""

    def allocate(cls: type, *args: object) -> object:
        instance: object = object.__new__(cls)
        instance.__dict__ = {}
        return instance

    if not COMPILED:
        cls.__new__ = staticmethod(allocate)


class _ClassText(str):
    """A class's `__module__` or `__doc__`, which its instances lack or have their own value for."""

    name: str

    def __get__(self, instance: Any, owner: object = None) -> object:
        if instance is None:
            return str(self)
        if hasattr(type(instance), "__getattr__"):
            return instance.__getattr__(self.name)
        kind = type(instance).__name__
        raise AttributeError(f"{kind!r} object has no attribute {self.name!r}")


def make_class_text(name: str, text: str) -> object:
    descriptor = _ClassText(text)
    descriptor.name = name
    return descriptor


def emulate_builtin_type(
    cls: Any, original: type, attributes: dict[str, Any], extra_flags: int = 0
) -> None:
    """Make `cls` look like `original`, and freeze it.

    Each of `attributes` is a getter, a tuple of a getter, a setter and optionally a deleter, or
    a ready descriptor. They become host properties, as deleting a native property crashes.
    """
    ORIGINAL_TYPES[cls] = original
    _forbid_instantiation(cls, original)
    cls.__name__ = cls.__qualname__ = original.__name__
    namespace = get_type_namespace(cls)
    visible_names = set(dir(original)) - {"__init__", "__getstate__"}
    for base in reversed(cls.__mro__[:-1]):
        for name, member in list(vars(base).items()):
            if COMPILED:
                # Compiled code reaches fields, methods and slots without the class's namespace.
                if name not in visible_names and name not in ("__module__", "__getattr__"):
                    del get_type_namespace(base)[name]
            elif isinstance(member, FunctionType) and name in visible_names - {"__del__"}:
                namespace[name] = hide_vm_frames(member)
                namespace[name].__qualname__ = f"{original.__name__}.{name}"
    namespace["__class__"] = property(lambda self: original)  # what `isinstance` falls back on
    namespace["__module__"] = make_class_text("__module__", original.__module__)
    namespace["__doc__"] = original.__doc__
    namespace.setdefault("__dir__", lambda self: dir(original))
    if "__class_getitem__" in visible_names:
        namespace["__class_getitem__"] = classmethod(GenericAlias)
    for name, access in attributes.items():
        namespace[name] = _make_descriptor(original, name, access)
    freeze_type(cls, extra_flags)


def _forbid_instantiation(cls: Any, original: type) -> None:
    """Compiled code bypasses `__new__`. Uncompiled, only the VM's code has the class's name."""
    internal_name, allocate = cls.__name__, vars(cls).get("__new__", object.__new__)

    def create(cls: type, /, *args: object, **kwargs: object) -> object:
        if not COMPILED:
            code = get_muted(call_muted(sys._getframe, 3), "f_code")  # skips `hide_vm_frames`
            if internal_name in code.co_names and code.co_filename.startswith(PACKAGE_PREFIX):
                return allocate(cls)
        raise TypeError(f"cannot create {original.__name__!r} instances")

    cls.__new__ = staticmethod(hide_vm_frames(create))


def _make_descriptor(original: type, name: str, access: Any) -> object:
    if isinstance(access, tuple):
        getter, setter, *deleters = access
        # CPython's setters reject a deletion with the message that they reject None with.
        deleter = deleters[0] if deleters else lambda instance: setter(instance, None)
        return property(hide_vm_frames(getter), hide_vm_frames(setter), hide_vm_frames(deleter))
    if not callable(access):
        return access

    @hide_vm_frames
    def reject_write(instance: object, value: object = None) -> None:
        if isinstance(vars(original)[name], MemberDescriptorType):
            raise AttributeError("readonly attribute")
        raise AttributeError(f"attribute {name!r} of {original.__name__!r} objects is not writable")

    return property(hide_vm_frames(access), reject_write, reject_write)
