"""What is worth keeping between runs: a compiler's runtime library, its features, its builds."""

import hashlib
import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

_FORMAT = 1
_UNUSED_SECONDS = 7 * 24 * 3600
_BUILD_BYTES = 512 << 20  # for each compiler
_SOURCE_SUFFIXES = (".py", ".pyx", ".pxd", ".so", ".c", ".h")


def open_cache(name: str, packages: Iterable[str], c_compiler: str, fallback: Path) -> Path:
    """The directory for this very compiler, or `fallback` where the user has no cache to write in.

    Its files are the key, not its version, for those who work on a compiler edit it in place.
    """
    stamps = [
        _list_file_stamps(package)
        for package in (*packages, str(__package__), "yieldcheck.portable")
    ]
    root = user_cache_path("yieldcheck") / f"compilers-{_FORMAT}"
    directory = root / f"{name}-{digest(repr((sys.version, sys.base_prefix, c_compiler, stamps)))}"
    try:
        directory.mkdir(parents=True, exist_ok=True)
        directory.touch()
    except OSError:
        return fallback
    for other in root.iterdir():
        with suppress(FileNotFoundError):  # another job removed it first
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    return directory


def make_once(path: Path, make: Callable[[Path], object]) -> Path:
    """`path`, which `make` writes unless it is there. Other jobs wait, and never see a part."""
    with FileLock(f"{path}.lock"):
        if not path.exists():
            unfinished = path.with_name(f"unfinished-{path.name}")
            make(unfinished)
            unfinished.replace(path)
    return path


class BuildCache:
    """The builder's replies and libraries, by the sources of each build. Jobs share it."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._unpruned_bytes = _BUILD_BYTES

    def load(self, key: str, library: Path) -> dict[str, Any] | None:
        """Return the build's reply and copy its library to `library`, if it is there."""
        entry = self._directory / key
        try:
            reply: dict[str, Any] = json.loads((entry / "reply.json").read_bytes())
            if reply["has_library"]:
                shutil.copy(entry / "library.so", library)
            entry.touch()
        except OSError, ValueError:  # never built, or just pruned by another job
            library.unlink(missing_ok=True)
            return None
        return reply

    def save(self, key: str, reply: dict[str, Any], library: Path) -> None:
        with suppress(OSError):  # a full disk costs only the cache
            self._directory.mkdir(exist_ok=True)
            with TemporaryDirectory(dir=self._directory, ignore_cleanup_errors=True) as name:
                entry = Path(name)
                if has_library := library.exists():
                    shutil.copy(library, entry / "library.so")
                    self._unpruned_bytes += library.stat().st_size
                (entry / "reply.json").write_text(json.dumps(reply | {"has_library": has_library}))
                entry.rename(self._directory / key)
            if self._unpruned_bytes > _BUILD_BYTES // 16:
                self._unpruned_bytes = 0
                self._prune()

    def _prune(self) -> None:
        total = 0
        for entry in sorted(self._directory.iterdir(), key=os.path.getmtime, reverse=True):
            total += sum(map(os.path.getsize, entry.iterdir()))
            if total > _BUILD_BYTES:
                shutil.rmtree(entry, ignore_errors=True)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _list_file_stamps(package: str) -> list[tuple[str, int, int]]:
    spec = find_spec(package)
    assert spec and spec.submodule_search_locations
    stamps = []
    for directory, _, names in os.walk(spec.submodule_search_locations[0]):
        for name in names:
            if name.endswith(_SOURCE_SUFFIXES):
                status = os.stat(f"{directory}/{name}")
                stamps.append((f"{directory}/{name}", status.st_size, status.st_mtime_ns))
    return sorted(stamps)
