"""The few operations that only CPython's C API offers."""

import ctypes
import gc
from typing import Any

METHOD_DESCRIPTOR = 1 << 17
IMMUTABLE_TYPE = 1 << 8
BASE_TYPE = 1 << 10

_WORD_SIZE = ctypes.sizeof(ctypes.c_void_p)
_FLAGS_OFFSET = object.__basicsize__ + 19 * _WORD_SIZE  # of tp_flags in PyTypeObject
_BASE_OFFSET = _FLAGS_OFFSET + 11 * _WORD_SIZE
_VECTORCALL_OFFSET = _FLAGS_OFFSET + 29 * _WORD_SIZE

_clear_reference = ctypes.PYFUNCTYPE(None, ctypes.py_object)(
    ("_PyWeakref_ClearRef", ctypes.pythonapi)
)
_invalidate_type_cache = ctypes.PYFUNCTYPE(None, ctypes.py_object)(
    ("PyType_Modified", ctypes.pythonapi)
)


def make_immortal[T](value: T) -> T:
    """Spare a much-used object the writes to its reference count."""
    ctypes.PYFUNCTYPE(None, ctypes.py_object)(("_Py_SetImmortal", ctypes.pythonapi))(value)
    return value


def get_object_at(address: Any) -> Any:
    return ctypes.cast(address, ctypes.py_object).value


def clear_weak_reference(reference: object) -> Any:
    """Make a weak reference or proxy dead, and return its callback or None."""
    _clear_reference(ctypes.py_object(reference))
    referents = [item for item in gc.get_referents(reference) if item is not type(reference)]
    return referents[-1] if referents and callable(referents[-1]) else None


def get_type_namespace(cls: type) -> dict[str, Any]:
    """Return the real dict of `cls`. Changing it, unlike `setattr`, leaves the C slots alone."""
    namespace: dict[str, Any] = gc.get_referents(cls.__dict__)[0]
    return namespace


def freeze_type(cls: type, extra_flags: int) -> None:
    """Make `cls` immutable and final, and make a call of it go through `__new__`."""
    _invalidate_type_cache(cls)
    flags = ctypes.c_ulong.from_address(id(cls) + _FLAGS_OFFSET)
    base = ctypes.c_void_p.from_address(id(cls) + _BASE_OFFSET)
    if flags.value != cls.__flags__ or base.value != id(cls.__base__):
        raise ImportError("PyTypeObject has an unknown layout in this build of CPython")
    ctypes.c_void_p.from_address(id(cls) + _VECTORCALL_OFFSET).value = None
    flags.value = (flags.value | IMMUTABLE_TYPE | extra_flags) & ~BASE_TYPE
