"""The builtins that compile or run code."""

import __future__

import sys
import types
from typing import Any, Final

from yieldvm.host.audit import AUDIT, call_muted
from yieldvm.interpreter import entry
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import HOST_FUNCTION, get_builtins, wrap_host_function
from yieldvm.runtime.locals import get_locals

FUTURE_FLAGS: Final = __future__.annotations.compiler_flag | __future__.barry_as_FLUFL.compiler_flag
HOST_EVALUATORS: Final[dict[str, Any]] = {"eval": eval, "exec": exec}

_EMPTY_CODE: Final = compile("None", "<string>", "eval")
_DICT: Final[Any] = dict


def call_compile(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    """Inherit the guest's `__future__` imports, not those of the nearest host frame."""
    options = dict(zip(("flags", "dont_inherit", "optimize"), args[3:], strict=False))
    if len(args) > 6 or options.keys() & kwargs.keys():
        return builtin(*args, **kwargs)
    options.update(kwargs)
    if not options.get("dont_inherit") and isinstance(options.get("flags", 0), int):
        options["flags"] = options.get("flags", 0) | frame.program.flags & FUTURE_FLAGS
    options["dont_inherit"] = True
    return builtin(*args[:3], **options)


def create_function(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    function = wrap_host_function(HOST_FUNCTION(*args, **kwargs), None)
    function.vm_builtins = get_builtins(function.vm_globals, frame.function.vm_builtins)
    return function


def call_eval(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return evaluate(frame, "eval", args, kwargs)


def call_exec(frame: Frame, builtin: Any, args: list[Any], kwargs: dict[str, Any]) -> object:
    return evaluate(frame, "exec", args, kwargs)


def evaluate(caller: Any, mode: str, args: list[Any], kwargs: dict[str, Any]) -> object:
    """`eval` or `exec` on the VM. `caller` is a guest's Frame or a host frame."""
    host_evaluate = HOST_EVALUATORS[mode]
    if not args:
        return host_evaluate(**kwargs)
    is_guest = type(caller) is Frame
    kwargs = dict(kwargs)
    closure = kwargs.pop("closure", None) if mode == "exec" else None
    namespace = args[1] if len(args) > 1 else kwargs.get("globals")
    local_names = args[2] if len(args) > 2 else kwargs.get("locals")
    if isinstance(namespace, dict) and not _DICT.__contains__(namespace, "__builtins__"):
        builtin_names = _as_frame(caller).function.vm_builtins if is_guest else caller.f_builtins
        _DICT.__setitem__(namespace, "__builtins__", builtin_names)
    call_muted(_check_arguments, host_evaluate, args[1:], kwargs)
    if local_names is None:
        local_names = namespace
    if namespace is None:
        namespace = _as_frame(caller).function.vm_globals if is_guest else caller.f_globals
    if local_names is None:
        local_names = get_locals(caller) if is_guest else caller.f_locals
    flags = _as_frame(caller).program.flags if is_guest else caller.f_code.co_flags
    code = _get_code(mode, args[0], flags & FUTURE_FLAGS, closure)
    if AUDIT.has_hooks:
        sys.audit("exec", code)
    result = entry.run_code(code, namespace, local_names, closure)
    return None if mode == "exec" else result


def _as_frame(frame: Frame) -> Frame:
    return frame


def _check_arguments(host_evaluate: Any, args: list[Any], kwargs: dict[str, Any]) -> None:
    host_evaluate(_EMPTY_CODE, *args, **kwargs)


def _get_code(mode: str, source: Any, flags: int, closure: Any) -> Any:
    if type(source) is types.CodeType:
        free_count = len(source.co_freevars)
        if free_count and mode == "eval":
            raise TypeError("code object passed to eval() may not contain free variables")
        if not free_count and closure is not None:
            raise TypeError("cannot use a closure with this code object")
        if free_count and (
            type(closure) is not tuple
            or [type(cell) for cell in closure] != [types.CellType] * free_count
        ):
            raise TypeError(f"code object requires a closure of exactly length {free_count}")
        return source
    if closure is not None:
        raise TypeError("closure can only be used when source is a code object")
    return compile_source(mode, source, flags)


def compile_source(mode: str, source: Any, flags: int) -> Any:
    if isinstance(source, (bytes, bytearray, memoryview)):
        source = bytes(source)
    elif not isinstance(source, str):
        raise TypeError(f"{mode}() arg 1 must be a string, bytes or code object")
    if mode == "eval":
        blanks: Any = " \t" if isinstance(source, str) else b" \t"
        source = source.lstrip(blanks)
    return compile(source, "<string>", mode, flags, True)
