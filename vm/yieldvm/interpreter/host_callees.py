"""How guest code calls what is not a guest function, by what the callee needs of its caller.

A builtin that acts on the calling frame       is replaced; see `builtins`
A function that walks or traces the stack      is interpreted, so that it sees guest frames
Other code of the standard library             runs under a proxy of the calling frame
Any other host function                        is called from a relay
"""

import sys
import types
from typing import Any, Final, final

from mypy_extensions import i64

from yieldvm.bytecode.program import Program
from yieldvm.host.audit import get_address, get_muted
from yieldvm.host.limits import ORIGINAL_TYPES
from yieldvm.host.vm_code import is_vm_code
from yieldvm.interpreter import entry
from yieldvm.interpreter.builtins.table import REPLACEMENTS, THREADING_REPLACEMENTS
from yieldvm.runtime.binding import bind_arguments
from yieldvm.runtime.frame import Frame
from yieldvm.runtime.function import HOST_FUNCTION, METHOD, wrap_host_function
from yieldvm.runtime.host_calls import (
    MAX_PROXY_DEPTH,
    NO_KEYWORDS,
    call_with_proxy_frames,
    prepare_call,
    run_call,
)
from yieldvm.runtime.protocols import get_type_module, is_immutable_type, is_instance, is_subclass
from yieldvm.runtime.thread import ThreadState

HOST_CODE_CACHE_SIZE: Final = 4096
MAX_CALLEE_SEARCH_DEPTH: Final = 2

_BUILTIN: Final[Any] = types.BuiltinFunctionType
_METHOD_DESCRIPTOR: Final[Any] = types.MethodDescriptorType
_MODULE: Final[Any] = types.ModuleType
_STACK_NAMES: Final = frozenset(["_getframe", "currentframe", "_current_frames"])
_TRACING_NAMES: Final = frozenset(
    ["settrace", "setprofile", "gettrace", "getprofile", "monitoring"]
)
_SILENT_MODULES: Final = ("contextlib",)  # much used with generators, and never reads its caller
_STACKLEVEL_MODULES: Final = ("logging", "warnings", "_py_warnings")  # they look further up


@final
class _HostCode:
    def __init__(self, function: Any, code: types.CodeType) -> None:
        self.code = code  # so that its address is not reused
        self.is_own = is_vm_code(code)
        package = _get_library_package(function.__module__)
        self.proxy_depth: i64 = 0
        if package is not None and package not in _SILENT_MODULES:
            self.proxy_depth = MAX_PROXY_DEPTH if package in _STACKLEVEL_MODULES else 1
        self.replacement = (
            THREADING_REPLACEMENTS.get(code.co_qualname) if package == "threading" else None
        )
        self.program: Program | None = None
        if not _TRACING_NAMES.isdisjoint(code.co_names) or (
            self.proxy_depth == 1
            and ("tb_frame" in code.co_names or _walks_stack(function, MAX_CALLEE_SEARCH_DEPTH))
        ):
            self.program = Program(code)


_host_codes: Final[dict[object, _HostCode]] = {}
_library_packages: Final[dict[str, str | None]] = {}


def _get_library_package(module: object) -> str | None:
    """Return the top-level name of `module`, if that is of the standard library."""
    if type(module) is not str or module == "builtins":
        return None
    if module not in _library_packages:
        package = module.partition(".")[0]
        _library_packages[module] = package if package in sys.stdlib_module_names else None
    return _library_packages[module]


def _walks_stack(function: Any, depth: int) -> bool:
    names = get_muted(function, "__code__").co_names
    if not _STACK_NAMES.isdisjoint(names):
        return True
    callees = [function.__globals__.get(name) for name in names] if depth else []
    return any(
        type(callee) is HOST_FUNCTION and _walks_stack(callee, depth - 1) for callee in callees
    )


def _classify_function(function: object) -> _HostCode:
    code = get_muted(function, "__code__")
    host_code = _host_codes.get(get_address(code))
    if host_code is None:
        if len(_host_codes) >= HOST_CODE_CACHE_SIZE:
            _host_codes.clear()
        host_code = _host_codes[get_address(code)] = _HostCode(function, code)
    return host_code


def is_plain_builtin(callee: Any) -> bool:
    """Return whether `callee` is permanent, is written in C and ignores its caller's frame."""
    cls = type(callee)
    if cls is _METHOD_DESCRIPTOR:
        return is_immutable_type(callee.__objclass__) and not _is_emulated(callee.__objclass__)
    if cls is _BUILTIN:
        return type(callee.__self__) is _MODULE and callee not in REPLACEMENTS
    if cls is not type or callee in REPLACEMENTS or callee in ORIGINAL_TYPES:
        return False
    return is_immutable_type(callee)


def _is_emulated(cls: object) -> bool:
    return (
        cls is types.GeneratorType or cls is types.CoroutineType or cls is types.AsyncGeneratorType
    )


def call_host(
    frame: Frame, thread: ThreadState, callee: Any, args: list[Any], kwargs: dict[str, Any] | None
) -> object:
    """A host function takes its arguments out of `args` and `kwargs`, and so owns them."""
    cls = type(callee)
    if cls is _BUILTIN or cls is HOST_FUNCTION or cls is type:
        replacement = REPLACEMENTS.get(callee)
        if replacement is not None:
            return replacement(frame, callee, args, kwargs or {})
    if cls is METHOD and type(callee.__func__) is HOST_FUNCTION:
        args.insert(0, callee.__self__)
        return _call_host_function(thread, callee.__func__, args, kwargs)
    if cls is HOST_FUNCTION:
        return _call_host_function(thread, callee, args, kwargs)
    if cls is _METHOD_DESCRIPTOR and args and _is_emulated(callee.__objclass__):
        if args[0].__class__ is callee.__objclass__:  # as in `types.GeneratorType.send(g, 1)`
            callee = getattr(type(args[0]), callee.__name__)
    elif (
        cls is type or (cls is not _BUILTIN and is_instance(callee, type))
    ) and _class_reads_caller(callee):
        return call_with_proxy_frames(callee, tuple(args), kwargs)
    if kwargs is not None:
        return callee(*args, **kwargs)
    count = len(args)
    if count == 0:
        return callee()
    if count == 1:
        return callee(args[0])
    if count == 2:
        return callee(args[0], args[1])
    return callee(*args)


def _class_reads_caller(cls: Any) -> bool:
    """A metaclass takes a new class's `__module__` from the calling frame."""
    if is_immutable_type(cls):
        return False
    return is_subclass(cls, type) or _get_library_package(get_type_module(cls)) is not None


def _call_host_function(
    thread: ThreadState, function: Any, args: list[Any], kwargs: dict[str, Any] | None
) -> object:
    host_code = _classify_function(function)
    if host_code.replacement is not None:
        return host_code.replacement(thread.top, function, args, kwargs or {})
    if host_code.is_own:
        return function(*args, **(kwargs or NO_KEYWORDS))
    if host_code.program is not None:
        frame = bind_arguments(wrap_host_function(function, host_code.program), tuple(args), kwargs)
        args.clear()
        return entry.start_frame(frame, thread)
    relay = prepare_call(thread, function, tuple(args), kwargs.copy() if kwargs else NO_KEYWORDS)
    args.clear()
    if kwargs:
        kwargs.clear()
    return run_call(thread, relay, host_code.proxy_depth)
