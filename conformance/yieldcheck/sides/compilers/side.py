"""A compiler as a side."""

import json
import math
import os
import platform
import time
from collections.abc import Sequence
from functools import cached_property
from importlib import metadata
from importlib.util import decode_source
from pathlib import Path

from packaging.specifiers import SpecifierSet

from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.features import FEATURES
from yieldcheck.model.side_info import SideInfo
from yieldcheck.model.trace import Trace
from yieldcheck.sides.compilers.builder import Builder, Built, Refusal
from yieldcheck.sides.compilers.cache import digest, make_once, open_cache
from yieldcheck.sides.compilers.compiler import load_compiler
from yieldcheck.sides.compilers.sources import source_to_compile
from yieldcheck.sides.compilers.toolchain import find_c_compiler
from yieldcheck.sides.host import ForkingSide
from yieldcheck.sides.host_worker import Request
from yieldcheck.sides.script_result import ScriptResult, run_command

_PROGRAMS_PER_DEADLINE_CHECK = 32  # about ten seconds of building


class CompilerSide(ForkingSide):
    builds = True

    def __init__(self, name: str, timeout_scale: float = 1.0) -> None:
        compiler = load_compiler(name)
        install = f"pip install 'yieldcheck[{name}]'"
        try:
            version = metadata.version(compiler.distribution)
        except metadata.PackageNotFoundError:
            raise YieldcheckError(
                f"the {name} target needs {compiler.distribution}: {install}"
            ) from None
        if not SpecifierSet(compiler.supported_versions).contains(version, prereleases=True):
            raise YieldcheckError(
                f"the {name} target supports {compiler.distribution}{compiler.supported_versions}, "
                f"and {version} is installed. Run {install}, or give --target a command that "
                "compiles and runs one script"
            )
        c_compiler = find_c_compiler(name)
        super().__init__([f"{__package__}.runner", name], timeout_scale)
        self.info = SideInfo(name, version, name, platform.python_version())
        c_stamp = f"{c_compiler} {os.stat(c_compiler[0]).st_mtime_ns}"
        self._cache = open_cache(name, compiler.packages, c_stamp, fallback=self.scratch)
        self._builder = Builder(name, c_compiler, self._cache, self.scratch, timeout_scale)
        self._built: dict[Case, Built] = {}

    def run(self, cases: Sequence[Case], deadline: float = math.inf) -> list[Trace]:
        traces: list[Trace] = []
        while len(traces) < len(cases) and not (traces and time.time() > deadline):
            rest = cases[len(traces) :]
            chunk = rest if deadline == math.inf else _take_programs(rest)
            traces += self._build_and_run(chunk, deadline)
        return traces

    def _build_and_run(self, cases: Sequence[Case], deadline: float) -> list[Trace]:
        outcomes = self._builder.build([source_to_compile(case) for case in cases])
        pairs = list(zip(cases, outcomes, strict=True))
        self._built = {case: outcome for case, outcome in pairs if isinstance(outcome, Built)}
        runnable = [case for case in cases if case in self._built]
        results = iter(super().run(runnable, deadline))
        traces = []
        for outcome in outcomes:
            trace = (
                f"refused {outcome.cause}" if isinstance(outcome, Refusal) else next(results, None)
            )
            if trace is None:
                break
            traces.append(trace)
        return traces

    def _make_request(self, cases: Sequence[Case]) -> Request:
        request = super()._make_request(cases)
        request["built"] = {}
        # One program's text is built in several ways, if its drivers bind different globals.
        indexes: dict[Built, int] = {}
        for case, (part_indexes, _) in zip(cases, request["cases"], strict=True):
            built = self._built[case]
            if built not in indexes:
                indexes[built] = len(request["parts"])
                request["built"][indexes[built]] = tuple(built)
                request["parts"].append(request["parts"][part_indexes[0]])
                request["codes"].append(b"")
            part_indexes[0] = indexes[built]
        return request

    def must_build(self, cases: Sequence[Case]) -> bool:
        return not all(self._builder.knows(source_to_compile(case)) for case in cases)

    def run_file(self, script: Path) -> ScriptResult:
        try:
            source = decode_source(script.read_bytes())
        except (SyntaxError, UnicodeDecodeError) as error:
            return ScriptResult("", "refused", str(error))
        [outcome] = self._builder.build([source_to_compile(Case.script(source))], alone=True)
        if isinstance(outcome, Refusal):
            return ScriptResult("", "refused", outcome.message)
        timeout = self.timeouts.get_script_timeout(self.script_seconds)
        return run_command([*self._worker_command, *outcome, str(script.absolute())], timeout)

    @cached_property
    def feature_traces(self) -> dict[str, Trace]:
        def find(output: Path) -> None:
            traces = super(CompilerSide, self).feature_traces
            if traces["generators"] != "output True":
                raise YieldcheckError(
                    f"what {self.info.name} builds here cannot run a generator: "
                    f"it gives {traces['generators'][:200]!r}"
                )
            output.write_text(json.dumps(traces))

        saved = make_once(self._cache / f"feature-traces-{digest(repr(FEATURES))}.json", find)
        return dict(json.loads(saved.read_text()))

    def close(self) -> None:
        self._builder.close()
        super().close()


def _take_programs(cases: Sequence[Case]) -> Sequence[Case]:
    programs: set[str] = set()
    for index, case in enumerate(cases):
        programs.add(case.program)
        if len(programs) > _PROGRAMS_PER_DEADLINE_CHECK:
            return cases[:index]
    return cases
