"""What yieldcheck must know of a compiler: how to build many programs, and how to start one."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from yieldcheck.sides.compilers.toolchain import Toolchain

PROGRAM_NAME = re.compile(r"program\d+")
"""How a build names its programs, and so how messages and generated code point at one."""


class Refused(Exception):
    """The build stopped. The argument has a message for each program that is to blame."""


class Compiler(ABC):
    """Only `load` runs beside the cases, so the compiler itself is imported by the other methods.

    `warm_up` and `build` run in the builder process, in a directory that is theirs.
    """

    distribution: str
    """What pip installs."""
    supported_versions: str
    """A version specifier. Each compiler is driven through its internals."""
    packages: tuple[str, ...]
    """The import names of all that decides what it generates."""
    joins_programs = False
    """Whether the programs of a build become one module, where they might affect each other."""

    def stands_alone(self, source: str) -> bool:
        """Whether sharing a build could change this program or the others."""
        return False

    @abstractmethod
    def warm_up(self, toolchain: Toolchain) -> None:
        """Do what every build would repeat. Each build then runs in a fork of this process."""

    @abstractmethod
    def build(
        self, sources: Mapping[str, str], toolchain: Toolchain, library: Path
    ) -> dict[str, str]:
        """Compile the named sources into `library`, or raise Refused.

        The result has a message for each program that was refused and could be left out.
        """

    @abstractmethod
    def load(self, library: str, program: str) -> Iterator[ModuleType]:
        """Yield a program's empty module, and run its code when resumed. Once in a process."""


def load_compiler(name: str) -> Compiler:
    compiler: Compiler = import_module(f"{__package__}.{name}").COMPILER
    return compiler


def write_sources(sources: Mapping[str, str], directory: Path = Path()) -> None:
    for name, source in sources.items():
        (directory / f"{name}.py").write_text(source, encoding="utf-8")


def extension_module(name: str, library: str) -> tuple[ModuleType, ExtensionFileLoader]:
    """A module of this name from a library of any name, and the loader that will execute it."""
    loader = ExtensionFileLoader(name, library)
    spec = spec_from_loader(name, loader)
    assert spec
    return module_from_spec(spec), loader
