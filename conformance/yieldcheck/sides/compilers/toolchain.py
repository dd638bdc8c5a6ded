"""The C compiler, set to build fast."""

import ctypes
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.compilers.cache import digest, make_once
from yieldcheck.sides.compilers.compiler import PROGRAM_NAME, Refused

_HEADERS = Path(sysconfig.get_path("include"))
# NDEBUG and -fwrapv are in the flags that Python gives every extension.
_FLAGS = ["-O0", "-g0", "-pipe", "-fPIC", "-fwrapv", "-DNDEBUG"]
_FLAGS += ["-Werror=implicit-function-declaration"]  # or it would fail the whole library, at load
_FLAGS += [f"-I{_HEADERS}", f"-I{_HEADERS}/internal/mimalloc"]
# Bind inside the library: each case loads it, and would look every symbol up again.
_LINK_FLAGS = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-Wl,-Bsymbolic"]
_ERROR = re.compile(r"^(.+\.[ch]):(\d+):(?:\d+:)? error: (.*)$", re.MULTILINE)


def find_c_compiler(target: str) -> list[str]:
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    if not (path := shutil.which(command[0])):
        raise YieldcheckError(
            f"the {target} target needs a C compiler, and {command[0]} was not found. "
            "Install gcc or clang, or name one in the CC environment variable"
        )
    if not (_HEADERS / "Python.h").exists():
        raise YieldcheckError(
            f"the {target} target needs Python.h, which is not in {_HEADERS}. "
            "Install this Python's development package, such as python3-dev"
        )
    return [os.path.abspath(path), *command[1:]]


class Toolchain:
    def __init__(self, command: Sequence[str], cache: Path, scratch: Path) -> None:
        self.scratch = scratch
        """A directory that lasts from one build to the next."""
        self._command = [*command, *_FLAGS]
        self._cache = cache

    def add_flags(self, *flags: str) -> None:
        self._command += flags

    def precompile(self, header: str) -> list[str]:
        """The flags that start a file with this text, parsed once and for all."""
        path = self._cache / f"{digest(header)}.h"
        make_once(path, lambda output: output.write_text(header, encoding="utf-8"))
        with suppress(YieldcheckError):  # tcc cannot, and any real fault shows again in the build
            make_once(Path(f"{path}.gch"), lambda output: self._run([str(path), "-o", str(output)]))
        return ["-include", str(path)]

    def runtime(self, text: str) -> str:
        """The object file of C text that is the same for every build."""

        def make(output: Path) -> None:
            source = self.scratch / "runtime.c"
            source.write_text(text, encoding="utf-8")
            self._run(["-c", str(source), "-o", str(output)])

        return str(make_once(self._cache / f"runtime-{digest(text)}.o", make))

    def link(self, arguments: Sequence[str], library: Path) -> None:
        """Compile generated files into a library. An error in a program's code refuses it."""
        try:
            self._run([*arguments, "-shared", *_LINK_FLAGS, "-o", str(library)])
        except YieldcheckError as failure:
            errors = _ERROR.findall(str(failure))
            if not errors:
                raise
            # Reversed, so that each program is left with its first error.
            blamed = {
                _program_at(Path(path), int(line)): f"invalid C ({message})"
                for path, line, message in reversed(errors)
            }
            raise Refused(blamed) from None
        ctypes.CDLL(str(library))  # one that cannot load must not pass for failing cases

    def _run(self, arguments: Sequence[str]) -> None:
        result = subprocess.run(
            [*self._command, *arguments],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "LC_ALL": "C", "TMPDIR": str(self.scratch)},
        )
        if result.returncode:
            raise YieldcheckError(
                f"{self._command[0]} failed with exit status {result.returncode}\n{result.stderr}"
            )


def _program_at(path: Path, line: int) -> str:
    """The program that generated C names last before this line, if any."""
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")[:line]
    for text in (path.name, *reversed(lines)):
        if found := PROGRAM_NAME.search(text):
            return found[0]
    return ""
