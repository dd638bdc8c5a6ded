"""The sides that run on our own Python: `cpython`, `vm`, and the base of the compilers."""

import json
import marshal
import math
import platform
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from yieldcheck.model import limits
from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.side_info import SideInfo
from yieldcheck.model.trace import Trace
from yieldcheck.sides.embedding import get_flags
from yieldcheck.sides.host_worker import DRIVER_OFFSET, PROGRAM_OFFSET, Part, Request
from yieldcheck.sides.process import Process, Stopped
from yieldcheck.sides.protocol import Attempt, read_batch
from yieldcheck.sides.script_result import ScriptResult, run_command
from yieldcheck.sides.side import Side

# Compiling is most of a case's cost, so all sides of this process share what any worker compiled.
# It is left to the workers, so that a crash of CPython's compiler is a finding and not our end.
_COMPILED: dict[Part, bytes] = {}
_MAX_COMPILED_PARTS = 6000
# As `python -m yieldvm`, but a module in the working directory cannot replace one that it imports.
_RUN_VM = (
    "import sys; sys.path[0] = sys.path[1]; import runpy; "
    "runpy.run_module('yieldvm', run_name='__main__')"
)


class ForkingSide(Side):
    """A side with a `host_worker`."""

    def __init__(self, worker_arguments: Sequence[str], timeout_scale: float) -> None:
        super().__init__(timeout_scale)
        self._worker_command = [sys.executable, "-P", "-m", *worker_arguments]
        self._worker: Process | None = None
        self._description: dict[str, Any] = {}

    def close(self) -> None:
        self._stop_worker()
        super().close()

    def _get_worker(self) -> Process:
        if not self._worker:
            self._worker = worker = Process(self._worker_command)
            try:
                greeting = worker.read_until(b"@\n", limits.START_SECONDS).rpartition(b"@")[2]
            except Stopped as failure:
                said = worker.errors()
                self._stop_worker()
                raise YieldcheckError(
                    f"the worker of {self._worker_command[-1]} cannot start ({failure}):\n{said}"
                ) from None
            self._description = marshal.loads(bytes.fromhex(greeting.decode()))
        return self._worker

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _make_request(self, cases: Sequence[Case]) -> Request:
        indexes: dict[Part, int] = {}
        rows = []
        for case, flags in zip(cases, get_flags(cases), strict=True):
            parts = (
                [(case.program, PROGRAM_OFFSET), (case.driver, DRIVER_OFFSET)]
                if case.probed
                else [(case.source, 0)]
            )
            rows.append(([indexes.setdefault(part, len(indexes)) for part in parts], flags))
        return {
            "parts": list(indexes),
            "codes": [_COMPILED.get(part) for part in indexes],
            "cases": rows,
            "code_log": str(self.scratch / "code.log"),
            "probe_setup": self._options.probe_setup,
            "is_noting": self._options.is_noting,
        }

    def _execute(self, cases: Sequence[Case], is_streaming: bool, deadline: float) -> Attempt:
        worker, request = self._get_worker(), self._make_request(cases)
        request["is_streaming"] = is_streaming
        body, timeout = marshal.dumps(request), self.timeouts.get_script_timeout()
        attempt = Attempt()
        try:
            worker.send(len(body).to_bytes(8) + body, timeout)
            attempt = read_batch(
                worker, cases, self.timeouts, self._get_case_timeout, timeout, deadline
            )
        finally:
            if not attempt.is_worker_ready:
                self._stop_worker()
        if None in request["codes"]:
            _collect_compiled(Path(request["code_log"]), request["parts"])
        return attempt


def _collect_compiled(log: Path, parts: list[Part]) -> None:
    if len(_COMPILED) > _MAX_COMPILED_PARTS:
        for part in list(_COMPILED)[: _MAX_COMPILED_PARTS // 2]:
            _COMPILED.pop(part, None)
    with suppress(FileNotFoundError, EOFError):  # a crash cuts the log short
        records = BytesIO(log.read_bytes())
        log.unlink()
        while True:
            index, code = marshal.load(records)
            _COMPILED[parts[index]] = code


class HostCPython(ForkingSide):
    """The interpreter that we run on."""

    def __init__(self, timeout_scale: float = 1.0) -> None:
        super().__init__(["yieldcheck.sides.host_worker", "cpython"], timeout_scale)
        self.command = [sys.executable]
        version = platform.python_version().rstrip("+")
        builds = {"Py_GIL_DISABLED": "free-threaded", "Py_DEBUG": "debug"}
        build = [name for variable, name in builds.items() if sysconfig.get_config_var(variable)]
        self.info = SideInfo("cpython", version, "cpython", version, ", ".join(build))

    def run_file(self, script: Path) -> ScriptResult:
        timeout = self.timeouts.get_script_timeout(self.script_seconds)
        return run_command([*self.command, str(script.absolute())], timeout)


class ReferenceVm(ForkingSide):
    def __init__(self, timeout_scale: float = 1.0) -> None:
        super().__init__(["yieldcheck.sides.host_worker", "vm"], timeout_scale)
        self.command = [sys.executable, "-c", _RUN_VM]
        self._counts_coverage = False
        self.last_report: dict[str, Any] = {}
        """What the VM wrote to YIELDVM_REPORT for the last script."""
        try:
            self._get_worker()
        except BaseException:
            self.close()
            raise
        is_compiled = self._description["compiled"]
        self.counter_count: int = self._description["counter_count"]
        self.timeouts.slowdown = 1.0 if is_compiled else 3.0
        version = platform.python_version().rstrip("+")
        self.info = SideInfo(
            "vm", version, "vm", version, "compiled" if is_compiled else "uncompiled"
        )

    def run_file(self, script: Path) -> ScriptResult:
        report = self.scratch / "report.json"
        report.unlink(missing_ok=True)
        timeout = self.timeouts.get_script_timeout(self.script_seconds)
        command = [*self.command, str(script.absolute())]
        result = run_command(command, timeout, {"YIELDVM_REPORT": str(report)})
        try:
            self.last_report = json.loads(report.read_bytes())
        except FileNotFoundError, ValueError:  # it crashed, or called os._exit
            self.last_report = {}
        return result

    def run_with_hazards(self, cases: Sequence[Case]) -> list[tuple[Trace, dict[str, int]]]:
        """Each trace, with the top-level line at which each hazard arose (0 in a plain case)."""
        results = []
        for trace, notes in self._run_with_notes(cases, math.inf):
            hazards = [note.split(" ") for note in notes if note.startswith("hazard ")]
            results.append((trace, {name: int(line) for _, name, line in hazards}))
        return results

    def run_with_coverage(self, cases: Sequence[Case]) -> list[bytes]:
        """The VM's counters after each case. They are zero for one that crashes or hangs."""
        self._counts_coverage = True
        try:
            results = self._run_with_notes(cases, math.inf)
        finally:
            self._counts_coverage = False
        return [
            bytes.fromhex(notes[-1].removeprefix("coverage "))
            if notes
            else bytes(self.counter_count)
            for _, notes in results
        ]

    def _make_request(self, cases: Sequence[Case]) -> Request:
        return super()._make_request(cases) | {"counts_coverage": self._counts_coverage}
