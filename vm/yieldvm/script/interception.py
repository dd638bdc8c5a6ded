"""Brings the user's code to the VM, whoever calls `eval` or `exec` on it.

The import system, `runpy`, `doctest` and `map(eval, ...)` all end in one of those two builtins,
so the command replaces them. Code of the standard library and of installed packages stays on
the host.
"""

import builtins
import os
from types import CodeType
from typing import Any, Final

from yieldvm.bytecode.program import CO_RESUMABLE
from yieldvm.host import PACKAGE_PREFIX
from yieldvm.host.audit import call_muted, get_muted
from yieldvm.host.emulation import hide_vm_frames
from yieldvm.interpreter.builtins import evaluation
from yieldvm.interpreter.builtins.table import REPLACEMENTS
from yieldvm.runtime.stack import get_host_top
from yieldvm.runtime.thread import get_thread

GUEST_PREFIXES: Final[list[str]] = []  # of files that are the user's, wherever they are
LIBRARY_PREFIXES: Final = [os.path.dirname(os.__file__) + os.sep, "<frozen ", PACKAGE_PREFIX]

_PACKAGE_DIRECTORIES: Final = (f"{os.sep}site-packages{os.sep}", f"{os.sep}dist-packages{os.sep}")


def is_library_file(filename: str) -> bool:
    if filename.startswith(tuple(GUEST_PREFIXES)):
        return False
    is_installed = any(directory in filename for directory in _PACKAGE_DIRECTORIES)
    return is_installed or filename.startswith(tuple(LIBRARY_PREFIXES))


def _defines_generator(code: CodeType) -> bool:
    return bool(code.co_flags & CO_RESUMABLE) or any(
        type(constant) is CodeType and _defines_generator(constant) for constant in code.co_consts
    )


def _is_generated_helper(source: Any, mode: str) -> bool:
    """Libraries such as `dataclasses` generate plain functions, and expect the host's."""
    if type(source) is not CodeType:
        try:
            source = call_muted(evaluation.compile_source, mode, source, 0)
        except Exception:
            return True  # the host raises the error again
    return bool(source.co_filename == "<string>") and not _defines_generator(source)


def _dispatch(mode: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    host_evaluate = evaluation.HOST_EVALUATORS[mode]
    if not args or (type(args[0]) is CodeType and is_library_file(args[0].co_filename)):
        return _evaluate_on_host(host_evaluate, args, kwargs)
    host_frame = get_host_top()
    top = get_thread().top
    # C code such as `map` has no frame, so a host frame is the caller only if it names the builtin.
    is_host_call = host_frame is not None and mode in get_muted(host_frame, "f_code").co_names
    if is_host_call and _is_generated_helper(args[0], mode):
        return _evaluate_on_host(host_evaluate, args, kwargs)
    return evaluation.evaluate(
        host_frame if is_host_call or top is None else top, mode, [*args], kwargs
    )


def _evaluate_on_host(host_evaluate: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    """The calling frame supplies default namespaces, and must not be this one."""
    caller = get_host_top()
    namespace = args[1] if len(args) > 1 else kwargs.get("globals")
    if args and len(args) <= 3 and namespace is None and caller is not None:
        local_names = args[2] if len(args) > 2 else kwargs.get("locals")
        args = (args[0], caller.f_globals, caller.f_locals if local_names is None else local_names)
        kwargs = {name: kwargs[name] for name in kwargs if name not in ("globals", "locals")}
    return host_evaluate(*args, **kwargs)


def eval(*args: Any, **kwargs: Any) -> object:
    return _dispatch("eval", args, kwargs)


def exec(*args: Any, **kwargs: Any) -> object:
    return _dispatch("exec", args, kwargs)


def intercept_evaluation() -> None:
    for name, function in ("eval", eval), ("exec", exec):
        interceptor = hide_vm_frames(function)
        interceptor.__module__ = "builtins"
        REPLACEMENTS[interceptor] = REPLACEMENTS[evaluation.HOST_EVALUATORS[name]]
        setattr(builtins, name, interceptor)
