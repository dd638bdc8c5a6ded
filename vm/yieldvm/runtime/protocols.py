"""Types and special methods, read as CPython reads them: without running any guest code."""

from typing import Any, Final

from yieldvm.bytecode.instructions import NULL
from yieldvm.host.capi import IMMUTABLE_TYPE

_IMMUTABLE_TYPE: Final[int] = IMMUTABLE_TYPE
_get_mro: Final[Any] = vars(type)["__mro__"].__get__
_get_dict: Final[Any] = vars(type)["__dict__"].__get__
_get_flags: Final[Any] = vars(type)["__flags__"].__get__
_get_name: Final[Any] = vars(type)["__name__"].__get__
_get_qualname: Final[Any] = vars(type)["__qualname__"].__get__
_get_module: Final[Any] = vars(type)["__module__"].__get__
_is_base_of: Final[Any] = vars(type)["__subclasscheck__"]
_TUPLE: Final[Any] = tuple


def keep_alive(value: object) -> None:
    """Hold `value` up to here. Compiled code frees an attribute's old value before it stores the
    new one, so `old = x.a; x.a = new; keep_alive(old)` stops a finaliser reading freed memory."""


def is_instance(value: object, cls: object) -> bool:
    return type(value) is cls or _is_base_of(cls, type(value)) is True


def is_subclass(derived: object, cls: object) -> bool:
    return _is_base_of(cls, derived) is True


def is_immutable_type(cls: Any) -> bool:
    flags: int = cls.__flags__ if type(cls) is type else _get_flags(cls)
    return flags & _IMMUTABLE_TYPE != 0


def get_tuple_items(value: object) -> tuple[Any, ...] | None:
    """Return the items if `value` is a tuple, whatever a subclass overrides."""
    if not is_instance(value, _TUPLE):
        return None
    items: tuple[Any, ...] = _TUPLE.__getitem__(value, slice(None))
    return items


def find_type_attribute(cls: Any, name: str) -> Any:
    is_plain = type(cls) is type  # then no metaclass can intercept the quicker attribute reads
    bases: tuple[Any, ...] = cls.__mro__ if is_plain else _get_mro(cls)
    for base in bases:
        namespace = base.__dict__ if is_plain else _get_dict(base)
        if name in namespace:
            return namespace[name]
    return NULL


def has_special(value: object, name: str) -> bool:
    return find_type_attribute(type(value), name) is not NULL


def is_iterator(value: object) -> bool:
    return has_special(value, "__next__")


def bind_special(value: object, name: str) -> Any:
    """Return the bound special method, or NULL if the type lacks it."""
    method = find_type_attribute(type(value), name)
    if method is NULL:
        return NULL
    bind = find_type_attribute(type(method), "__get__")
    return method if bind is NULL else bind(method, value, type(value))


def call_special(value: object, name: str) -> object:
    method = bind_special(value, name)
    return NULL if method is NULL else method()


def get_type_module(cls: Any) -> object:
    if type(cls) is type:
        return getattr(cls, "__module__", None)
    return _get_module(cls) if is_immutable_type(cls) else _get_dict(cls).get("__module__")


def get_type_name(value: object) -> str:
    """Return `tp_name`, which CPython's older error messages use."""
    cls = type(value)
    name: str = str.__str__(_get_name(cls))
    if is_immutable_type(cls) and get_type_module(cls) != "builtins":
        return f"{get_type_module(cls)}.{name}"
    return name


def get_qualified_type_name(value: object) -> str:
    """Return the name that the newer messages use."""
    cls = type(value)
    module = get_type_module(cls)
    name: str = str.__str__(_get_qualname(cls))
    if not isinstance(module, str) or module in ("builtins", "__main__"):
        return name
    return str.__str__(module) + "." + name
