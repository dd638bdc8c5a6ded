"""Nuitka.

Each program is a module of one package. Nuitka writes the C, and we compile it: its own build
would compile the runtime library, and parse the headers for each module, every time.
"""

import ast
import inspect  # noqa: F401  # or the runtime library would import it again for each case
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec, module_from_spec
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

if TYPE_CHECKING:
    from yieldcheck.sides.compilers.toolchain import Toolchain

_PACKAGE = "programs"
_GENERATED = Path(f"{_PACKAGE}.build")
_FLAGS = ["--mode=package", "--generate-c-only", "--quiet", "--update-check=never"]
_C_FLAGS = ["-std=c11", "-fvisibility=hidden", "-D_NUITKA_MODULE_MODE"]
_C_FLAGS += ["-D__NUITKA_NO_ASSERT__", "-D_NUITKA_CONSTANTS_FROM_INCBIN"]
# Without optimisation, gcc emits each unused static function of the headers unless it is inline.
_HEADER = """
#ifndef __clang__
#define static static inline
#endif
#include "nuitka/prelude.h"
#undef static
"""
_PRIVATE_NAME = re.compile(
    r"^(?:(?:\w+ )?static [\w *]*[ *]|\} (?=[a-z]+_\w+;))(\w+) ?[=(\[{;]", re.M
)


class Nuitka(Compiler):
    distribution = "nuitka"
    supported_versions = ">=4.4,<4.6"
    packages = ("nuitka",)

    def warm_up(self, toolchain: Toolchain) -> None:
        """The steps of Nuitka's command line that come before it reads any source."""
        nuitka = _nuitka("")
        nuitka.getLaunchingNuitkaProcessEnvironmentValue = lambda name: None
        Path(_PACKAGE).mkdir()
        write_sources({"__init__": ""}, Path(_PACKAGE))
        sys.argv = ["nuitka", *_FLAGS, _PACKAGE]
        _nuitka("plugins.Plugins").setupHooks()
        _nuitka("options.Options").parseArgs()
        _nuitka("options.Options").commentArgs()
        _nuitka("plugins.Plugins").activatePlugins()
        _nuitka("MainControl")
        _nuitka("utils.Yaml").getYamlPackageConfiguration(
            logger=None, assume_yes_for_downloads=False, check_checksums=False
        )
        _nuitka("tools.data_composer.DataComposer")
        _nuitka("tree.Building").parseSourceCodeToAst = _parse_as_main
        build = Path(nuitka.__path__[0], "build")
        directories = ["include", "static_src", "inline_copy/zlib", "inline_copy/libbacktrace"]
        toolchain.add_flags(*_C_FLAGS, f"-I{_GENERATED}", *(f"-I{build / f}" for f in directories))

    def build(
        self, sources: Mapping[str, str], toolchain: Toolchain, library: Path
    ) -> dict[str, str]:
        Path(_PACKAGE).mkdir()
        write_sources({"__init__": "", **sources}, Path(_PACKAGE))
        _run(_nuitka("MainControl")._main)
        # The headers include the table of constants, so what is kept must be made from this one.
        constants = (_GENERATED / "__constants.h").read_text(encoding="utf-8")
        runtime = toolchain.runtime(f'#include "CompiledFunctionType.c"\n{constants}')
        header = toolchain.precompile(_HEADER + constants)
        (_GENERATED / "__blob.c").write_text(_constants_blob(), encoding="utf-8")
        (_GENERATED / "build_definitions.h").touch()  # its switches are all off by default
        files = sorted(_GENERATED.glob("*.c"))
        try:
            toolchain.link([*header, _as_one_unit(files), runtime], library)
        except Refused:  # Nuitka is to blame only for what fails in the files as it wrote them
            toolchain.link([*header, *map(str, files), runtime], library)
        return {}

    def load(self, library: str, program: str) -> Iterator[ModuleType]:
        package, loader = extension_module(_PACKAGE, library)
        sys.modules[_PACKAGE] = package
        loader.exec_module(package)
        spec = find_spec(f"{_PACKAGE}.{program}")
        assert spec and spec.loader
        module = sys.modules[spec.name] = module_from_spec(spec)
        yield module
        module.__name__ = spec.name  # the loader goes by it; see `_parse_as_main`
        spec.loader.exec_module(module)


def _nuitka(module: str) -> Any:
    return import_module(f"nuitka.{module}".rstrip("."))


def _parse_as_main(**arguments: Any) -> ast.Module:
    """Nuitka's parser, with a first statement that names each program `__main__`."""
    program = PROGRAM_NAME.fullmatch(arguments["module_name"].rpartition(".")[2])
    try:
        tree: ast.Module = _nuitka("tree.TreeHelpers").parseSourceCodeToAst(**arguments)
    except SyntaxError as error:  # inside a package, Nuitka would put it off until the import
        raise Refused({program[0] if program else "": error.msg}) from None
    if program:
        start = int(ast.get_docstring(tree) is not None)
        start += sum(getattr(statement, "module", "") == "__future__" for statement in tree.body)
        tree.body[start:start] = ast.parse("__name__ = '__main__'").body
    return tree


def _run(stage: Callable[[], None]) -> None:
    """Run a part of Nuitka that exits when it is done."""
    try:
        stage()
    except Refused:
        raise
    except (Exception, SystemExit) as error:
        if not isinstance(error, SystemExit) or error.code:
            raise Refused({_find_current_program(error): describe_crash(error)}) from error


def _find_current_program(error: BaseException) -> str:
    """The program that Nuitka was working on, as its functions' variables tell."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        for variable in "module_name", "module":
            if found := PROGRAM_NAME.search(str(frame.f_locals.get(variable))):
                return found[0]
    return ""


def _as_one_unit(files: list[Path]) -> str:
    """Starting the C compiler costs more than a small module does. Private names stay apart."""
    lines = []
    for number, file in enumerate(files):
        private = sorted(set(_PRIVATE_NAME.findall(file.read_text("utf-8", errors="replace"))))
        lines += [f"#define {each} {each}_{number}\n" for each in private]
        lines += [f'#include "{file}"\n', *(f"#undef {each}\n" for each in private)]
    Path("unit.c").write_text("".join(lines), encoding="utf-8")
    return "unit.c"


def _constants_blob() -> str:
    """C that holds the modules' constants, as Nuitka's data composer packs them."""
    sys.argv = ["composer", str(_GENERATED), "constants.bin", "constants.json"]
    _run(_nuitka("tools.data_composer.DataComposer").main)
    data = ",".join(map(str, Path("constants.bin").read_bytes()))
    return (
        f"static const unsigned char blob[] = {{{data}}};\n"
        "const unsigned char *getconstant_binData(void) { return blob; }\n"
    )


COMPILER = Nuitka()
