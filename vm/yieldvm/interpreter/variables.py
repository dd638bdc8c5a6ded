"""Reading and writing variables by name, and in cells."""

import types
from typing import Any, Final, NoReturn

from mypy_extensions import i64

from yieldvm.bytecode.instructions import NULL
from yieldvm.interpreter.operands import raise_unbound
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.locals import get_cell_value

_CELL: Final[Any] = types.CellType
_DICT: Final[Any] = dict
_LAZY_IMPORT: Final[object] = getattr(types, "LazyImportType", None)


def _raise_undefined(name: str) -> NoReturn:
    raise NameError(f"name '{name}' is not defined", name=name)


def _look_up(namespace: Any, name: object) -> object:
    if type(namespace) is dict:
        exact: dict[object, object] = namespace
        return exact.get(name, NULL)
    return _look_up_in_mapping(namespace, name)


def _look_up_in_mapping(namespace: Any, name: object) -> object:
    try:
        return namespace[name]
    except KeyError:
        return NULL


def load_global(frame: Frame, name: Any) -> object:
    value = _look_up(frame.function.vm_globals, name)
    if value is NULL:
        value = _look_up(frame.function.vm_builtins, name)
        if value is NULL:
            _raise_undefined(name)
    elif type(value) is _LAZY_IMPORT:
        return _resolve_lazy_import(frame.function.vm_globals, name, value)
    return value


def _resolve_lazy_import(namespace: Any, name: object, lazy_import: Any) -> object:
    value = namespace[name] = lazy_import.resolve()
    return value


def _get_namespace(frame: Frame) -> Any:
    if frame.namespace is None:
        raise SystemError("no locals found")
    return frame.namespace


def load_name(frame: Frame, name: Any) -> object:
    namespace = _get_namespace(frame)
    value = _look_up(namespace, name)
    if type(value) is _LAZY_IMPORT:
        return _resolve_lazy_import(namespace, name, value)
    if value is not NULL:
        return value
    # Unlike LOAD_GLOBAL, this ignores a `__getitem__` or `__missing__` of the globals.
    namespace = frame.function.vm_globals
    if type(namespace) is dict or not isinstance(namespace, dict):
        return load_global(frame, name)
    value = _DICT.get(namespace, name, NULL)
    if value is NULL:
        value = _look_up(frame.function.vm_builtins, name)
    if value is NULL:
        _raise_undefined(name)
    return value


def store_name(frame: Frame, name: object, value: object) -> None:
    _get_namespace(frame)[name] = value


def load_cell(frame: Frame, slot: i64) -> object:
    value = get_cell_value(frame.slots[slot])
    if value is NULL:
        raise_unbound(frame, slot)
    return value


# The actions of APPLY instructions.


def store_global(frame: Frame, name: str, operands: list[Any]) -> None:
    namespace = frame.function.vm_globals
    if not isinstance(namespace, dict):
        raise TypeError("frozendict object does not support item assignment")
    _DICT.__setitem__(namespace, name, operands[0])


def delete_global(frame: Frame, name: str, operands: list[Any]) -> None:
    if _DICT.pop(frame.function.vm_globals, name, NULL) is NULL:
        _raise_undefined(name)


def load_locals(frame: Frame, argument: object, operands: list[Any]) -> object:
    return _get_namespace(frame)


def load_from_mapping_or_globals(frame: Frame, name: str, operands: list[Any]) -> object:
    value = _look_up(operands[0], name)
    if type(value) is _LAZY_IMPORT:
        return _resolve_lazy_import(operands[0], name, value)
    return load_global(frame, name) if value is NULL else value


def load_from_mapping_or_cell(frame: Frame, slot: int, operands: list[Any]) -> object:
    """A class body reads a free variable from its namespace first."""
    value = _look_up(operands[0], frame.program.variables[slot])
    return load_cell(frame, slot) if value is NULL else value


def delete_name(frame: Frame, name: str, operands: list[Any]) -> None:
    try:
        del frame.namespace[name]
        return
    except BaseException:  # CPython replaces every error with the NameError
        pass
    _raise_undefined(name)


def set_up_annotations(frame: Frame, argument: object, operands: list[Any]) -> None:
    if _look_up(frame.namespace, "__annotations__") is NULL:
        frame.namespace["__annotations__"] = {}


def load_build_class(frame: Frame, argument: object, operands: list[Any]) -> object:
    builder = _look_up(frame.function.vm_builtins, "__build_class__")
    if builder is NULL:
        raise NameError("__build_class__ not found")
    return builder


def delete_local(frame: Frame, slot: int, operands: list[Any]) -> None:
    if frame.slots[slot] is NULL:
        raise_unbound(frame, slot)
    frame.slots[slot] = NULL


def make_cell(frame: Frame, slot: int, operands: list[Any]) -> None:
    frame.slots[slot] = _CELL() if frame.slots[slot] is NULL else _CELL(frame.slots[slot])


def copy_free_variables(frame: Frame, argument: object, operands: list[Any]) -> None:
    slot = frame.program.first_free
    for cell in frame.function.vm_closure or ():
        frame.slots[slot] = cell
        slot += 1


def delete_cell(frame: Frame, slot: int, operands: list[Any]) -> None:
    load_cell(frame, slot)
    cell: Any = frame.slots[slot]
    del cell.cell_contents
