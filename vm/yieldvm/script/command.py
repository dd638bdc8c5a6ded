"""Runs a program on the VM the way the `python` command would."""

import atexit
import builtins
import importlib.util
import os
import sys
from importlib.machinery import BuiltinImporter, SourceFileLoader
from types import CodeType, FunctionType, ModuleType

from yieldvm.host import COMPILED
from yieldvm.host.code import call_from_stack, relocate_code
from yieldvm.host.vm_code import skip_vm_entries
from yieldvm.interpreter.builtins.system import reserve_host_frames
from yieldvm.interpreter.entry import execute
from yieldvm.rules import RULES
from yieldvm.runtime.stack import STACK_BASE
from yieldvm.script.interception import intercept_evaluation
from yieldvm.script.report import start_report

USAGE = "usage: python -m yieldvm FILE [ARG...] | -m MODULE [ARG...] | -c CODE [ARG...]"


class CannotStartError(Exception):
    """There is no program to run. The arguments are the message and the exit status."""


def main(arguments: list[str]) -> int:
    STACK_BASE.host_frame = sys._getframe()
    if not COMPILED:
        reserve_host_frames(sys.getrecursionlimit())
    atexit.register(_protect_vm_modules)
    start_report()
    intercept_evaluation()
    module = ModuleType("__main__")
    vars(module).update(__loader__=BuiltinImporter, __builtins__=builtins)
    try:
        code = _load_program(arguments, module)
        sys.modules["__main__"] = module
        # C code that reads the calling frame, to warn for example, at least finds the right file.
        proxy = FunctionType(relocate_code(call_from_stack.__code__, code, 1), vars(module))
        proxy([{}, (code, vars(module)), execute])
    except CannotStartError as refusal:
        print(refusal.args[0], file=sys.stderr)
        return int(refusal.args[1])
    except SystemExit, KeyboardInterrupt:
        raise
    except BaseException as error:
        uncaught = BaseException.with_traceback(error, skip_vm_entries(error.__traceback__))
    else:
        return 0
    sys.excepthook(type(uncaught), uncaught, uncaught.__traceback__)
    return 1


def _protect_vm_modules() -> None:
    """The host empties each module in `sys.modules` at exit, before the guest's last finalisers."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "yieldvm":
            del sys.modules[name]


def _load_program(arguments: list[str], module: ModuleType) -> CodeType:
    match arguments:
        case ["-c", source, *rest]:
            sys.argv[:] = ["-c", *rest]
            _set_program_directory("")
            return compile(source, "<string>", "exec")
        case ["-m", name, *rest]:
            sys.argv[:] = ["-m", *rest]
            _set_program_directory(os.getcwd())
            return _load_module(name, module)
        case [path, *_] if not path.startswith("-"):
            sys.argv[:] = arguments
            _set_program_directory(os.path.dirname(os.path.realpath(path)))
            return _load_file(os.path.abspath(path), module)
        case ["-h" | "--help"]:
            print(USAGE)
            raise SystemExit(0)
    raise CannotStartError(USAGE, 2)


def _set_program_directory(directory: str) -> None:
    """`-P` keeps the working directory away from the VM's own imports, which are done by now.
    PYTHONSAFEPATH and `-I` apply to the program too."""
    if not sys.flags.safe_path:
        sys.path[0] = directory
    elif not sys.flags.isolated and not os.environ.get("PYTHONSAFEPATH"):
        sys.path.insert(0, directory)


def _load_file(path: str, module: ModuleType) -> CodeType:
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        reason = f"[Errno {error.errno}] {error.strerror}"
        raise CannotStartError(f"yieldvm: can't open file {path!r}: {reason}", 2) from None
    vars(module).update(__file__=path, __loader__=SourceFileLoader("__main__", path))
    if RULES.modules_have_cached_attribute:
        vars(module)["__cached__"] = None
    return compile(source, path, "exec")


def _load_module(name: str, module: ModuleType) -> CodeType:
    try:
        spec = importlib.util.find_spec(name)
        if spec is not None and spec.submodule_search_locations is not None:
            name += ".__main__"
            spec = importlib.util.find_spec(name)
    except ModuleNotFoundError as error:
        raise CannotStartError(f"yieldvm: cannot find module {name}: {error}", 1) from None
    if spec is None:
        raise CannotStartError(f"yieldvm: No module named {name}", 1)
    code: CodeType | None = getattr(spec.loader, "get_code", lambda _: None)(name)
    if code is None:
        raise CannotStartError(f"yieldvm: No code object available for {name}", 1)
    sys.argv[0] = spec.origin or name
    vars(module).update(
        __file__=spec.origin, __loader__=spec.loader, __package__=spec.parent, __spec__=spec
    )
    if RULES.modules_have_cached_attribute:
        vars(module)["__cached__"] = spec.cached
    return code
