"""Cython.

Most of a small module's C is Cython's own support code, so programs share one module. Each is
parsed into a branch of its own, which keeps its names and line numbers, and a process only
ever takes one branch.
"""

import builtins
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from yieldcheck.sides.compilers.causes import describe_crash
from yieldcheck.sides.compilers.compiler import (
    PROGRAM_NAME,
    Compiler,
    Refused,
    extension_module,
    write_sources,
)
from yieldcheck.sides.compilers.sources import bound_globals

if TYPE_CHECKING:
    from yieldcheck.sides.compilers.toolchain import Toolchain

_CHOSEN = "yieldcheck_program"  # an attribute of `sys`, so that the globals hold nothing of ours
_ACTS_ON_THE_MODULE = re.compile(r"cython|__future__|__doc__|__annotations__|import\s*\*")
_WARM_UP = """
class Resource:
    async def use(self, *items):
        async with self:
            yield [await item for item in items]
def body(items):
    try:
        yield from (item for item in items)
    except KeyError as error:
        raise ValueError from error
"""


class Cython(Compiler):
    distribution = "cython"
    supported_versions = ">=3.3,<3.4"
    packages = ("Cython",)
    joins_programs = True

    def stands_alone(self, source: str) -> bool:
        # Cython optimises a builtin only if nothing in the module binds its name.
        shadows = any(hasattr(builtins, name) for name in bound_globals(source))
        return shadows or bool(_ACTS_ON_THE_MODULE.search(source))

    def warm_up(self, toolchain: Toolchain) -> None:
        options = _cython("Options")
        # As `cython --lenient`: an unbound name is an error at run time, as in Python.
        options.error_on_unknown_names = options.error_on_uninitialized = False
        self._header = toolchain.precompile("#define PY_SSIZE_T_CLEAN\n#include <Python.h>\n")
        with chdir(toolchain.scratch):
            _translate({"program0": _WARM_UP})  # loads the support code's templates

    def build(
        self, sources: Mapping[str, str], toolchain: Toolchain, library: Path
    ) -> dict[str, str]:
        toolchain.link([*self._header, _translate(sources)], library)
        return {}

    def load(self, library: str, program: str) -> Iterator[ModuleType]:
        module, loader = extension_module("__main__", library)
        yield module
        setattr(sys, _CHOSEN, program)
        loader.exec_module(module)


def _translate(sources: Mapping[str, str]) -> str:
    """Write the C file, and return its name."""
    main, errors = _cython("Main"), _cython("Errors")
    write_sources(sources)
    options = main.CompilationOptions(main.default_options, language_level=3, output_file="main.c")
    context = main.Context.from_options(options)
    path = f"{next(iter(sources))}.py" if len(sources) == 1 else _join(list(sources), context)
    made: list[Any] = []  # Cython only prints its errors, and a crash's cause is not in the text
    make = errors.CompileError.__init__

    def make_and_note(error: Any, *arguments: Any, **keywords: Any) -> None:
        make(error, *arguments, **keywords)
        made.append(error)

    errors.CompileError.__init__ = make_and_note
    failed = main.run_pipeline(path, options, "__main__", context).num_errors
    errors.CompileError.__init__ = make
    if failed:
        # One that was not reported came of trying something out.
        raise Refused(dict(_blame(error) for error in reversed(made) if error.reported))
    return "main.c"


def _join(programs: list[str], context: Any) -> str:
    """Write a module with an empty branch for each program, which the parser will fill."""
    branches = [f'if __import__("sys").{_CHOSEN} == "{name}": pass\n' for name in programs]
    write_sources({"main": "el".join(branches)})
    parse = context.parse

    def parse_all(source: Any, *arguments: Any, **keywords: Any) -> Any:
        tree = parse(source, *arguments, **keywords)
        for name, branch in zip(programs, tree.body.if_clauses, strict=True):
            file = type(source)(os.path.abspath(f"{name}.py"), f"{name}.py")
            branch.body = parse(file, *arguments, **keywords).body
        return tree

    context.parse = parse_all
    return "main.py"


def _cython(module: str) -> Any:
    return import_module(f"Cython.Compiler.{module}")


def _blame(error: Any) -> tuple[str, str]:
    found = error.position and PROGRAM_NAME.search(error.position[0].get_description())
    crashed = isinstance(error, _cython("Errors").CompilerCrash) and error.args[3]
    message = describe_crash(crashed) if crashed else error.message_only
    return (found[0], f"{message}\nat line {error.position[1]}") if found else ("", message)


COMPILER = Cython()
