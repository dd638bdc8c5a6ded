"""mypyc.

Each program is a module, and all are one compilation group. Modules are lowered one at a time, so
one that mypyc refuses or crashes on costs the others nothing.
"""

import ast
import ctypes
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from yieldcheck.sides.compilers.causes import describe_crash
from yieldcheck.sides.compilers.compiler import Compiler, Refused, extension_module, write_sources
from yieldcheck.sides.compilers.sources import (
    bound_globals,
    declare,
    defined_globals,
    free_globals,
    is_valid,
)

if TYPE_CHECKING:
    from yieldcheck.sides.compilers.toolchain import Toolchain

_GROUP = "programs"
_SAYS_NO_TYPE = ("None", "[]", "{}", "set()")
_ERROR = re.compile(r"^(program\d+)\.py:(\d*)[\d:]* error: (.*?)(?:  \[[a-z-]+\])?$", re.MULTILINE)
_MYPY_FLAGS = [
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--allow-redefinition",
]
# The checks of mypyc's own builds, under which the C compiler's complaints are errors.
_C_FLAGS = ["-Werror", "-Wno-cpp", "-Wno-unused", "-Wno-unreachable-code"]


class Mypyc(Compiler):
    distribution = "mypy"
    supported_versions = ">=2.5,<2.6"
    packages = ("mypyc", "mypy")

    def warm_up(self, toolchain: Toolchain) -> None:
        from mypyc.build import include_dir
        from mypyc.common import RUNTIME_C_FILES

        toolchain.add_flags(f"-I{include_dir()}", *_C_FLAGS)
        self._runtime = toolchain.runtime("".join(f"#include <{c}>\n" for c in RUNTIME_C_FILES))
        self._header = toolchain.precompile("#include <Python.h>\n#include <CPy.h>\n")

    def build(
        self, sources: Mapping[str, str], toolchain: Toolchain, library: Path
    ) -> dict[str, str]:
        from mypyc.build import include_dir
        from mypyc.codegen import emitmodule
        from mypyc.irbuild.mapper import Mapper
        from mypyc.options import CompilerOptions

        sources = {name: _declare_untyped_globals(source) for name, source in sources.items()}
        write_sources(sources)
        options = CompilerOptions(include_runtime_files=False)
        inputs, checked = _type_check(sources, options, toolchain.scratch / "mypy")
        modules, refusals = _lower(list(sources), checked, options)
        if modules:
            group = [source for source in inputs if source.module in modules]
            mapper = Mapper(dict.fromkeys(modules, _GROUP))
            files = emitmodule.compile_ir_to_c([(group, _GROUP)], modules, checked, mapper, options)
            for name, text in files[_GROUP]:
                Path(name).write_text(text, encoding="utf-8")
            c_files = [name for name, _ in files[_GROUP] if name.endswith(".c")]
            for extra in emitmodule.collect_source_dependencies(modules):
                c_files += [f"-I{include_dir()}/{directory}" for directory in extra.include_dirs]
                c_files.append(f"{include_dir()}/{extra.path}")
            toolchain.link([*self._header, *c_files, self._runtime], library)
        return refusals

    def load(self, library: str, program: str) -> Iterator[ModuleType]:
        group, loader = extension_module(f"{_GROUP}__mypyc", library)
        sys.modules[group.__name__] = group
        loader.exec_module(group)
        # An import would make the module and run it in one step, with no time to name it.
        functions = ctypes.PyDLL(library)
        create, execute = functions[f"CPyInitOnly_{program}"], functions[f"CPyExec_{program}"]
        create.restype = ctypes.py_object
        module = sys.modules[program] = create()
        for function in filter(callable, vars(module).values()):
            function.__module__ = "__main__"
        yield module
        execute(ctypes.py_object(module))


def _declare_untyped_globals(source: str) -> str:
    """Declare as Any each global that starts as None or empty, as mypy would ask its user to.

    Otherwise mypy guesses a type, and mypyc raises TypeError for a value of any other.
    """
    if not is_valid(source):
        return source
    lines = source.split("\n")
    outside = bound_globals(source) & free_globals(source)  # only a function binds these
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Assign) and ast.unparse(statement.value) in _SAYS_NO_TYPE:
            row = statement.lineno - 1
            names = {target.id for target in statement.targets if isinstance(target, ast.Name)}
            names -= defined_globals("\n".join(lines[:row]))
            if names and not statement.col_offset:
                lines[row] = "".join(f"{name}: 'Untyped'; " for name in sorted(names)) + lines[row]
                outside.add("Untyped")
    return declare("\n".join(lines), outside)


def _type_check(sources: Mapping[str, str], options: Any, cache: Path) -> tuple[list[Any], Any]:
    from mypy.build import build
    from mypy.errors import CompileError
    from mypyc.build import get_mypy_config

    arguments = [*_MYPY_FLAGS, f"--cache-dir={cache}", *(f"{name}.py" for name in sources)]
    inputs, _, mypy_options = get_mypy_config(arguments, None, options, None)
    mypy_options.incremental = True  # for the standard library's stubs
    for source in inputs:
        source.text = sources[source.module]  # so that it never comes from the cache
    try:
        return inputs, build(inputs, mypy_options)  # its type errors are not mypyc's bugs
    except CompileError as error:
        raise Refused(_first_errors(error.messages)) from None


def _lower(names: list[str], checked: Any, options: Any) -> tuple[dict[str, Any], dict[str, str]]:
    """The IR of the modules that mypyc accepts, and its message for each of the others."""
    from mypyc.codegen.emitmodule import compile_scc_to_ir
    from mypyc.errors import Errors
    from mypyc.irbuild.mapper import Mapper

    checked.manager.errors.set_file("<mypyc>", module=None, options=checked.manager.options)
    modules: dict[str, Any] = {}
    refusals: dict[str, str] = {}
    for name in names:
        errors, mapper = Errors(checked.manager.options), Mapper({name: _GROUP})
        try:
            lowered = compile_scc_to_ir([checked.files[name]], checked, mapper, options, errors)
        except (Exception, SystemExit) as crash:
            refusals[name] = describe_crash(crash)
        else:
            if errors.num_errors:
                refusals[name] = _first_errors(errors.new_messages())[name]
            else:
                modules |= lowered
                _rename_to_main(lowered[name])
    return modules, refusals


def _rename_to_main(module: Any) -> None:
    """Classes take their `__module__` from a literal."""
    from mypyc.ir.ops import LoadLiteral

    for function in module.functions:
        for operation in (operation for block in function.blocks for operation in block.ops):
            if isinstance(operation, LoadLiteral) and operation.value == module.fullname:
                operation.value = "__main__"


def _first_errors(messages: list[str]) -> dict[str, str]:
    errors = reversed(_ERROR.findall("\n".join(messages)))
    return {name: f"{text}\nat line {line or 1}" for name, line, text in errors}


COMPILER = Mypyc()
