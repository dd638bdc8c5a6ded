"""`f_locals`, which is a write-through proxy for a function's variables, and `locals()`."""

from collections.abc import Iterator, Mapping
from types import CellType
from typing import Any, Final, NoReturn, final

from yieldvm import hazards
from yieldvm.bytecode.instructions import NO_INDEX, NULL
from yieldvm.bytecode.program import CO_OPTIMIZED
from yieldvm.host.emulation import emulate_builtin_type, find_builtin_type
from yieldvm.runtime.arguments import (
    check_argument_count,
    get_only_argument,
    reject_arguments,
    reject_keywords,
)
from yieldvm.runtime.frame import Frame, FrameObject, get_frame
from yieldvm.runtime.protocols import is_instance

_CELL: Final[Any] = CellType


def get_cell_value(cell: Any) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return NULL


def _is_cell_variable(frame: Frame, slot: int) -> bool:
    program = frame.program
    return type(frame.slots[slot]) is _CELL and (
        slot >= program.first_free or program.variables[slot] in program.code.co_cellvars
    )


def get_variable(frame: Frame, slot: int) -> object:
    value = frame.slots[slot]
    return get_cell_value(value) if _is_cell_variable(frame, slot) else value


def _is_hidden(frame: Frame, slot: int) -> bool:
    """A module or class has fast variables only for its inlined comprehensions."""
    return not frame.program.flags & CO_OPTIMIZED and slot < frame.program.code.co_nlocals


def uses_proxy(frame: Frame) -> bool:
    if frame.program.flags & CO_OPTIMIZED:
        return True
    return any(
        get_variable(frame, slot) is not NULL for slot in range(frame.program.code.co_nlocals)
    )


def _get_items(frame: Frame, frame_object: FrameObject | None) -> list[tuple[object, object]]:
    items: list[tuple[object, object]] = []
    for slot, name in enumerate(frame.program.variables):
        if get_variable(frame, slot) is not NULL:
            items.append((name, get_variable(frame, slot)))
    if frame_object is not None and frame_object.vm_extra_locals is not None:
        items.extend(frame_object.vm_extra_locals.items())
    return items


def _copy_variables(frame: Frame) -> dict[Any, object]:
    copy: dict[Any, object] = {}
    for name, value in _get_items(frame, frame.frame_object):
        copy.setdefault(name, value)
    return copy


def get_locals(frame: Frame) -> Any:
    """Return what `locals()` returns."""
    return _copy_variables(frame) if uses_proxy(frame) else frame.namespace


def _find_slot(frame: Frame, key: object, is_reading: bool) -> int:
    """Return the slot of a variable that is bound, for a read, or not hidden, for a write."""
    key_hash = hash(key)
    names: list[Any] = frame.program.variables
    is_interned = any(name is key for name in names)
    for slot, name in enumerate(names):
        if not (name is key if is_interned else hash(name) == key_hash and name == key):
            continue
        if get_variable(frame, slot) is not NULL if is_reading else not _is_hidden(frame, slot):
            return slot
    return NO_INDEX


def _look_up(frame_object: FrameObject, key: object) -> object:
    frame = get_frame(frame_object)
    slot = _find_slot(frame, key, True)
    if slot != NO_INDEX:
        return get_variable(frame, slot)
    extra_locals = frame_object.vm_extra_locals
    value = NULL if extra_locals is None else extra_locals.get(key, NULL)
    if value is NULL:
        raise KeyError(f"local variable '{key!r}' is not defined")
    return value


def _contains(frame_object: FrameObject, key: object) -> bool:
    if _find_slot(get_frame(frame_object), key, True) != NO_INDEX:
        return True
    return frame_object.vm_extra_locals is not None and key in frame_object.vm_extra_locals


def _store(frame_object: FrameObject, key: object, value: object) -> None:
    frame = get_frame(frame_object)
    owned_frame = frame_object.vm_owned
    slot = _find_slot(frame, key, False)
    if slot != NO_INDEX and frame_object.vm_owned is not owned_frame:
        hazards.record_hazard(hazards.FRAME_ENDS_IN_LOCALS_ACCESS)
    if slot == NO_INDEX:
        if frame_object.vm_extra_locals is None:
            frame_object.vm_extra_locals = {}
        frame_object.vm_extra_locals[key] = value
    elif _is_cell_variable(frame, slot):
        cell: Any = frame.slots[slot]
        cell.cell_contents = value
    elif frame.slots[slot] is not value:
        # CPython's stack may have borrowed the old value, which therefore lives on.
        frame_object.vm_overwritten = [*(frame_object.vm_overwritten or ()), frame.slots[slot]]
        frame.slots[slot] = value


def _remove(frame_object: FrameObject, key: object, default: object) -> object:
    if _find_slot(get_frame(frame_object), key, False) != NO_INDEX:
        raise ValueError("cannot remove local variables from FrameLocalsProxy")
    extra_locals = frame_object.vm_extra_locals
    value = default if extra_locals is None else extra_locals.pop(key, default)
    if value is NULL:
        raise KeyError(key)
    return value


def _is_mergeable(other: object) -> bool:
    return is_instance(other, dict) or type(other) is FrameLocalsProxy


def _merge(frame_object: FrameObject, other: Any) -> None:
    for key in list(other.keys()):
        _store(frame_object, key, other[key])


def _combine(frame_object: FrameObject, *mappings: Any) -> object:
    combined: dict[object, object] = {}
    for mapping in mappings:
        if is_instance(mapping, dict):
            combined.update(mapping)
        else:  # each value is looked up only when the keys before it have been stored
            for key in list(mapping.keys()):
                combined[key] = mapping[key]
    return combined


def _copy_proxy(proxy: FrameLocalsProxy) -> Any:
    return _access(_combine, proxy.vm_frame_object, proxy)


def _list_items(proxy: FrameLocalsProxy) -> list[tuple[object, object]]:
    return _get_items(get_frame(proxy.vm_frame_object), proxy.vm_frame_object)


def _list_keys(proxy: FrameLocalsProxy) -> list[object]:
    return [item[0] for item in _list_items(proxy)]


def _access(operation: Any, frame_object: FrameObject, *args: object) -> object:
    """Run an operation whose arguments may run guest code; see FRAME_CLEARED_IN_LOCALS_ACCESS."""
    frame_object.vm_locals_access_depth += 1
    try:
        return operation(frame_object, *args)
    finally:
        frame_object.vm_locals_access_depth -= 1


def _look_up_optional(
    proxy: FrameLocalsProxy, method: str, args: tuple[object, ...], kwargs: dict[str, object]
) -> object:
    reject_keywords(proxy, method, kwargs)
    if not 1 <= len(args) <= 2:
        raise TypeError(f"{method} expected 1 or 2 arguments")
    try:
        return _access(_look_up, proxy.vm_frame_object, args[0])
    except KeyError:
        return NULL


@final
class FrameLocalsProxy:
    """Variables are read and written in place. Other keys are kept on the frame object."""

    __slots__ = ("vm_frame_object",)

    def __init__(self, frame_object: FrameObject) -> None:
        self.vm_frame_object = frame_object

    def __getitem__(self, key: object) -> object:
        return _access(_look_up, self.vm_frame_object, key)

    def __setitem__(self, key: object, value: object) -> None:
        _access(_store, self.vm_frame_object, key, value)

    def __delitem__(self, key: object) -> None:
        _access(_remove, self.vm_frame_object, key, NULL)

    def __contains__(self, key: object) -> bool:
        return _access(_contains, self.vm_frame_object, key) is True

    def get(self, /, *args: object, **kwargs: object) -> object:
        value = _look_up_optional(self, "get", args, kwargs)
        return (*args, None)[1] if value is NULL else value

    def setdefault(self, /, *args: object, **kwargs: object) -> object:
        value = _look_up_optional(self, "setdefault", args, kwargs)
        if value is NULL:
            value = (*args, None)[1]
            _access(_store, self.vm_frame_object, args[0], value)
        return value

    def pop(self, /, *args: object, **kwargs: object) -> object:
        reject_keywords(self, "pop", kwargs)
        check_argument_count("pop", args, 2)
        return _access(_remove, self.vm_frame_object, args[0], args[1] if len(args) == 2 else NULL)

    def update(self, /, *args: object, **kwargs: object) -> None:
        other = get_only_argument(self, "update", args, kwargs)
        if _is_mergeable(other):
            try:
                _access(_merge, self.vm_frame_object, other)
                return
            except BaseException:  # CPython replaces every error with the one below
                pass
        raise TypeError("update() argument must be dict or another FrameLocalsProxy")

    def copy(self, /, *args: object, **kwargs: object) -> object:
        reject_arguments(self, "copy", args, kwargs)
        return _copy_proxy(self)

    def keys(self, /, *args: object, **kwargs: object) -> list[object]:
        reject_arguments(self, "keys", args, kwargs)
        return _list_keys(self)

    def values(self, /, *args: object, **kwargs: object) -> list[object]:
        reject_arguments(self, "values", args, kwargs)
        return [item[1] for item in _list_items(self)]

    def items(self, /, *args: object, **kwargs: object) -> object:
        reject_arguments(self, "items", args, kwargs)
        return _list_items(self)

    def __reversed__(self, /, *args: object, **kwargs: object) -> list[object]:
        reject_arguments(self, "__reversed__", args, kwargs)
        return _list_keys(self)[::-1]

    def __iter__(self) -> Iterator[object]:
        return iter(_list_keys(self))

    def __len__(self) -> int:
        return len(_list_items(self))

    def __eq__(self, other: object) -> Any:
        if type(other) is FrameLocalsProxy:
            return self.vm_frame_object is other.vm_frame_object
        return _copy_proxy(self) == other if is_instance(other, dict) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return _copy_proxy(self) < other if is_instance(other, dict) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return _copy_proxy(self) <= other if is_instance(other, dict) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return _copy_proxy(self) > other if is_instance(other, dict) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return _copy_proxy(self) >= other if is_instance(other, dict) else NotImplemented

    def __or__(self, other: Any) -> Any:
        if not _is_mergeable(other):
            return NotImplemented
        return _access(_combine, self.vm_frame_object, self, other)

    def __ror__(self, other: Any) -> Any:
        return _access(_combine, self.vm_frame_object, other, self)  # CPython does not check it

    def __ior__(self, other: Any) -> Any:
        if not _is_mergeable(other):
            return NotImplemented
        try:
            _access(_merge, self.vm_frame_object, other)
        except BaseException:
            hazards.record_hazard(hazards.LOCALS_UPDATE_FAILS)
            raise
        return self

    def __repr__(self) -> str:
        if any(proxy is self for proxy in _proxies_in_repr):
            return "{...}"
        _proxies_in_repr.append(self)
        try:
            return repr(_copy_proxy(self))
        finally:
            _proxies_in_repr.pop()

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot pickle 'FrameLocalsProxy' object")


_proxies_in_repr: Final[list[object]] = []

HOST_LOCALS_PROXY: Final[type] = find_builtin_type("FrameLocalsProxy")

Mapping.register(FrameLocalsProxy)
setattr(FrameLocalsProxy, "__hash__", None)  # noqa: B010
emulate_builtin_type(FrameLocalsProxy, HOST_LOCALS_PROXY, {})
