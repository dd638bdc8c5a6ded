"""What runs on a Dask worker. A worker outlives a run, and may serve several at once."""

import asyncio
import platform
import shlex
import shutil
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.registry import NAMED_SIDES
from yieldcheck.sides.side import Side
from yieldcheck.verdict.run_sides import RunFacts, SideNames, Sides

_IDLE_SECONDS = 120.0  # a run that was killed cannot say that it is over


class Setup(NamedTuple):
    """What one run needs of every worker."""

    run: str
    names: SideNames
    fingerprint: dict[str, str]


_lock = threading.Lock()
_idle: defaultdict[str, dict[Sides, threading.Timer]] = defaultdict(dict)
_ended: set[str] = set()


def get_python_name() -> str:
    return f"{platform.python_implementation()} {platform.python_version()}"


def compute_fingerprint(sides: Sides) -> dict[str, str]:
    return {
        "Python": get_python_name(),
        "yieldcheck": _compute_source_digest(),
        "oracle": _describe_side(sides.pair.oracle),
        "target": _describe_side(sides.pair.target),
        "previous build": _describe_side(sides.build_pair.oracle) if sides.build_pair else "",
    }


@contextmanager
def provide_sides(setup: Setup, facts: RunFacts | None = None) -> Iterator[Sides]:
    """New sides detect their own features and are checked, even on a worker that joins late."""
    with _lock:
        waiting = _idle[setup.run].popitem() if _idle[setup.run] else None
    if waiting:
        waiting[1].cancel()
    sides = waiting[0] if waiting else _open_checked(setup)
    try:
        yield sides
    except BaseException:
        sides.close()
        raise
    timer = threading.Timer(
        0 if setup.run in _ended else _IDLE_SECONDS, _retire, (setup.run, sides)
    )
    timer.daemon = True
    with _lock:
        _idle[setup.run][sides] = timer
    timer.start()


async def find_mismatch(setup: Setup) -> str:
    """Why this worker cannot take part, if so."""

    def check() -> str:
        try:
            with provide_sides(setup):
                return ""
        except YieldcheckError as error:
            return str(error)

    return await asyncio.to_thread(check)


def end_run(run: str) -> None:
    with _lock:
        _ended.add(run)
        waiting = _idle.pop(run, {})
    for sides, timer in waiting.items():
        timer.cancel()
        sides.close()


def _retire(run: str, sides: Sides) -> None:
    with _lock:
        is_idle = _idle[run].pop(sides, None)
    if is_idle:
        sides.close()


def _open_checked(setup: Setup) -> Sides:
    sides = Sides(setup.names)
    for part, found in compute_fingerprint(sides).items():
        if found != setup.fingerprint[part]:
            sides.close()
            raise YieldcheckError(
                f"the {part} on {platform.node()} is {found}, not {setup.fingerprint[part]}"
            )
    return sides


def _describe_side(side: Side) -> str:
    """Two builds often share a version, so the files that the command names count too."""
    digest = sha256(" ".join(sorted(side.features)).encode())
    name = side.info.name
    words = [] if name in NAMED_SIDES else [name] if shutil.which(name) else shlex.split(name)
    for path in (Path(shutil.which(word) or word) for word in words):
        if path.is_file():
            with path.open("rb") as file:
                digest.update(file_digest(file, "sha256").digest())
    return f"{side.info.label} (build {digest.hexdigest()[:8]})"


def _compute_source_digest() -> str:
    digest = sha256()
    for package in "yieldcheck", "yieldvm":
        for path in sorted(Path(str(files(package))).rglob("*.py")):
            if "corpus_data" not in path.parts:
                digest.update(path.read_bytes())
    return f"source {digest.hexdigest()[:8]}"
