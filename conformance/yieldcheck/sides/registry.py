"""From what the user typed to a running side."""

import shlex
import shutil
from collections.abc import Callable
from functools import partial

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.host import HostCPython, ReferenceVm
from yieldcheck.sides.interpreter import Interpreter
from yieldcheck.sides.side import Side


def _open_compiler(name: str, timeout_scale: float) -> Side:
    from yieldcheck.sides.compilers.side import CompilerSide  # most runs need none of it

    return CompilerSide(name, timeout_scale)


NAMED_SIDES: dict[str, Callable[[float], Side]] = {
    "cpython": HostCPython,
    "vm": ReferenceVm,
    "cython": partial(_open_compiler, "cython"),
    "mypyc": partial(_open_compiler, "mypyc"),
    "nuitka": partial(_open_compiler, "nuitka"),
}


def open_side(name: str, timeout_scale: float = 1.0) -> Side:
    """Start a side. `name` is one of NAMED_SIDES or a command line."""
    if name in NAMED_SIDES:
        return NAMED_SIDES[name](timeout_scale)
    if shutil.which(name):  # a path with spaces needs no second level of quotes
        return Interpreter(name, [name], timeout_scale)
    try:
        command = shlex.split(name)
    except ValueError as error:
        raise YieldcheckError(f"cannot read the command {name!r}: {error}") from None
    if not command:
        raise YieldcheckError("a side's command is empty")
    return Interpreter(name, command, timeout_scale)
