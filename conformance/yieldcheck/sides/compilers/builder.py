"""Builds programs many at a time, finds those that the compiler refuses, and remembers both."""

import json
import sys
from collections import OrderedDict
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.compilers.cache import BuildCache, digest
from yieldcheck.sides.compilers.causes import normalize_cause
from yieldcheck.sides.compilers.compiler import load_compiler
from yieldcheck.sides.compilers.sources import is_valid
from yieldcheck.sides.process import Process, Stopped

# A build's fixed cost is a small part of this much, and each case pays to load the whole library.
_BUILD_CHARACTERS = 60_000
_KEPT_PROGRAMS = 2000  # a generated program's share of a library is about 100 kB
_KEPT_BYTES = 256 << 20
_LIMIT_CAUSES = {"hang": "compiler hang", "crash memory limit": "compiler out of memory"}
_MINIMAL_PROGRAM = "def body():\n    yield\n"


class Built(NamedTuple):
    library: str
    program: str


class Refusal(NamedTuple):
    cause: str
    """The same for every program with this problem."""
    message: str


class Builder:
    def __init__(
        self, name: str, c_compiler: Sequence[str], cache: Path, scratch: Path, timeout_scale: float
    ) -> None:
        self._name = name
        self._compiler = load_compiler(name)
        # Nuitka must find the standard library's sources, so none may be frozen.
        self._command = [sys.executable, "-P", "-Xfrozen_modules=off", "-m"]
        self._command += [
            f"{__package__}.build_server",
            name,
            str(cache),
            str(scratch),
            *c_compiler,
        ]
        self._scratch = scratch
        self._build_cache = BuildCache(cache / "builds")
        self._timeout = limits.BUILD_SECONDS * timeout_scale
        self._server: Process | None = None
        self._numbers = count()
        self._known: OrderedDict[tuple[str, bool], Built | Refusal] = OrderedDict()
        self._sizes: dict[str, int] = {}
        self._is_sound = False

    def build(self, sources: Sequence[str], *, alone: bool = False) -> list[Built | Refusal]:
        """What became of each source. The libraries last until the next call."""
        self._forget_oldest()
        if alone and not self._compiler.joins_programs:  # a module of its own will do
            alone = not all(isinstance(self._known.get((each, False)), Built) for each in sources)
        new = [source for source in dict.fromkeys(sources) if (source, alone) not in self._known]
        for group in [[source] for source in new] if alone else self._groups(new):
            for source, outcome in self._isolate(group).items():
                self._known[source, alone] = outcome
        for source in sources:
            self._known.move_to_end((source, alone))
        return [self._known[source, alone] for source in sources]

    def knows(self, source: str) -> bool:
        return (source, False) in self._known

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = None

    def _groups(self, sources: Sequence[str]) -> list[list[str]]:
        # Invalid Python is likely to stop a whole build, and costs little to refuse by itself.
        lone = [each for each in sources if not is_valid(each) or self._compiler.stands_alone(each)]
        shared = [source for source in sources if source not in lone]
        builds = min(len(shared), sum(map(len, shared)) // _BUILD_CHARACTERS + 1)
        return [shared[i::builds] for i in range(builds)] + [[source] for source in lone]

    def _isolate(self, sources: list[str]) -> dict[str, Built | Refusal]:
        """Build again without the programs that were blamed, or in halves if none was."""
        if not sources:
            return {}
        named = {f"program{index}": source for index, source in enumerate(sources)}
        library, messages = self._attempt(named)
        if not library and len(sources) == 1:
            messages = {"program0": messages.get("program0") or messages.get("", "no reason given")}
        outcomes: dict[str, Built | Refusal] = {
            source: self._refusal(source, messages[name])
            for name, source in named.items()
            if name in messages
        }
        rest = {name: source for name, source in named.items() if source not in outcomes}
        if library:
            return outcomes | {source: Built(library, name) for name, source in rest.items()}
        if outcomes:
            return outcomes | self._isolate(list(rest.values()))
        self._check_soundness()
        half = len(sources) // 2
        return self._isolate(sources[:half]) | self._isolate(sources[half:])

    def _refusal(self, source: str, message: str) -> Refusal:
        self._check_soundness()
        # What Python refuses too is refused in an interpreter's words, so the two agree.
        return Refusal(normalize_cause(message) if is_valid(source) else "SyntaxError", message)

    def _check_soundness(self) -> None:
        """A refusal says something of a program only if this compiler can build another."""
        if not self._is_sound:
            _, messages = self._attempt({"program0": _MINIMAL_PROGRAM})
            if not self._is_sound:
                raise self._make_build_error(
                    "it refuses a two-line generator: " + "; ".join(messages.values())
                )

    def _attempt(self, sources: dict[str, str]) -> tuple[str | None, dict[str, str]]:
        """The library if the build ran to its end, and a message for each program refused."""
        library = self._scratch / f"library{next(self._numbers)}.so"
        key = digest(json.dumps(sources))
        reply = self._build_cache.load(key, library) or self._request_build(sources, library, key)
        if library.exists():
            self._sizes[str(library)] = library.stat().st_size
            self._is_sound = True
        return str(library) if reply["built"] else None, reply["refused"]

    def _request_build(self, sources: dict[str, str], library: Path, key: str) -> dict[str, Any]:
        request = json.dumps({"sources": sources, "library": str(library)})
        self._server = server = self._server or Process(
            self._command, memory_bytes=limits.BUILD_MEMORY_BYTES
        )
        server.send(request.encode() + b"\n", self._timeout)
        try:
            reply: dict[str, Any] = json.loads(server.read_until(b"\n", self._timeout))
        except BaseException as failure:
            said = server.errors()
            self.close()  # its late reply must not be taken for the next build's
            if not isinstance(failure, Stopped):
                raise
            if cause := _LIMIT_CAUSES.get(str(failure)):
                return {"built": False, "refused": {"": cause}}
            raise self._make_build_error(said or str(failure)) from None
        if "broken" in reply:
            raise self._make_build_error(reply["broken"])
        # A failure that names no program may be the machine's, and gone by the next run.
        if reply["built"] or "" not in reply["refused"]:
            self._build_cache.save(key, reply, library)
        return reply

    def _make_build_error(self, reason: str) -> YieldcheckError:
        return YieldcheckError(f"{self._name} cannot build here: {reason.strip()[-2000:]}")

    def _forget_oldest(self) -> None:
        while self._known and (
            len(self._known) > _KEPT_PROGRAMS or sum(self._sizes.values()) > _KEPT_BYTES
        ):
            _, oldest = self._known.popitem(last=False)
            if isinstance(oldest, Built):
                for key, outcome in list(self._known.items()):
                    if isinstance(outcome, Built) and outcome.library == oldest.library:
                        del self._known[key]
                del self._sizes[oldest.library]
                Path(oldest.library).unlink()
