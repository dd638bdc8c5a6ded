"""The worker process of the sides that run on our own Python. It forks for each batch.

A request on stdin is a length and a marshalled `Request`. The fork prints what `portable.harness`
prints, and the worker then prints EXIT and the fork's exit status.
"""

import builtins
import gc
import marshal
import os
import sys
from collections.abc import Callable
from importlib import import_module
from types import CodeType
from typing import Any, BinaryIO, NoReturn

from yieldcheck.portable import harness, probe, recording
from yieldcheck.portable.harness import EXIT, NOTE, PROBED

type Part = tuple[str, int]
"""A program, a driver or a whole plain case, and the offset of its lines."""
type CaseRow = tuple[list[int], dict[str, Any], int]
"""The indexes of its parts, its initial globals, and its flags."""
type Request = dict[str, Any]

CASE_FILE = "<case>"
PROGRAM_OFFSET = 1
DRIVER_OFFSET = 1 << 20  # fixed, so that a driver is compiled once for all its programs
_BUILTINS = vars(builtins).copy()
# Guest code must do this itself: the host cannot see a frame of the VM.
_FIRST_LINE = "yc_track_frame(yc_get_frame())\n"
# Imported before forking once a case mentions them, since that takes longer than most batches.
_SLOW_IMPORTS = """
    asyncio collections contextlib copy functools inspect pickle threading traceback warnings
    weakref
"""


def _move_lines(code: CodeType, offset: int) -> CodeType:
    constants = [_move_lines(it, offset) if type(it) is CodeType else it for it in code.co_consts]
    return code.replace(co_firstlineno=code.co_firstlineno + offset, co_consts=tuple(constants))


class Worker:
    def __init__(self) -> None:
        self.execute: Callable[[Any, dict[str, Any]], object] = exec
        self.request: Request = {}
        self._code_log: BinaryIO | None = None
        self._pending_imports = _SLOW_IMPORTS.split()

    def serve(self, description: dict[str, object]) -> None:
        requests = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # a case that reads must not get the requests
        gc.disable()
        print(f"@{marshal.dumps(description).hex()}@", flush=True)
        while header := requests.read(8):
            self.request = marshal.loads(requests.read(int.from_bytes(header)))
            self._import_ahead()
            gc.freeze()
            status = self.run_in_fork(self._run_batch)
            print(f"{EXIT}{status}", flush=True)

    def run_in_fork(self, work: Callable[[], object]) -> int:
        """Return the exit status of a fork that does `work`."""
        if not (child := os.fork()):
            self._work_and_exit(work)
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])

    def _work_and_exit(self, work: Callable[[], object]) -> NoReturn:
        try:
            work()
            os._exit(0)
        except BaseException:
            sys.excepthook(*sys.exc_info())
        finally:
            os._exit(1)

    def _import_ahead(self) -> None:
        text = "".join(source for source, _ in self.request["parts"])
        for name in [name for name in self._pending_imports if name in text]:
            self._pending_imports.remove(name)
            import_module(name)

    def _run_batch(self) -> None:
        request, rows = self.request, self.request["cases"]
        self._code_log = open(request["code_log"], "wb")  # noqa: SIM115
        exec(request["probe_setup"], recording.NAMESPACE)
        harness.start_batch(request["is_streaming"], request["is_noting"])
        plain = {"__name__": "__main__", "__builtins__": builtins, "__doc__": None}
        probed = plain | {name: probe.PROBE_NAMESPACE[name] for name in probe.PROBE_FUNCTIONS}
        probed |= {"yc_track_frame": probe.MODULE_FRAMES.append, "yc_get_frame": sys._getframe}
        self.run_cases(
            [(indexes, probed if flags & PROBED else plain, flags) for indexes, flags in rows]
        )
        self._code_log.close()

    def run_cases(self, cases: list[CaseRow]) -> None:
        for case in cases:
            self.run_case(*case)

    def run_case(self, indexes: list[int], initial: dict[str, Any], flags: int) -> None:
        variables = initial.copy()
        self.run_parts(indexes, variables, flags)
        probe.MODULE_FRAMES.clear()
        if not flags & PROBED:
            builtins.__dict__.update(_BUILTINS)  # the harness uses them too
        harness.end_case(variables, initial, flags)

    def run_parts(self, indexes: list[int], variables: dict[str, Any], flags: int) -> None:
        try:
            loaded = [self.load(index) for index in indexes]
        except Exception as error:
            # Implementations divide SyntaxError into subclasses as they please.
            kind = SyntaxError if isinstance(error, SyntaxError) else type(error)
            harness.LAST_EVENTS.append("refused " + kind.__name__)
            loaded = []
        program, offset = self.request["parts"][indexes[0]]
        harness.begin_case(offset, DRIVER_OFFSET, DRIVER_OFFSET - program.count("\n"))
        try:
            for part in loaded:
                self.execute(part, variables)
        except BaseException as error:
            harness.record_uncaught(error, flags)

    def load(self, index: int) -> Any:
        """A new code object, unspecialised as the code of a script would be."""
        codes = self.request["codes"]
        if codes[index] is None:
            source, offset = self.request["parts"][index]
            listeners = recording.LISTENERS.copy()
            recording.LISTENERS.clear()  # the compiler's warnings are not events
            try:
                code = compile(_FIRST_LINE * bool(offset) + source, CASE_FILE, "exec")
            finally:
                recording.LISTENERS.extend(listeners)
            codes[index] = marshal.dumps(_move_lines(code, offset - 1) if offset > 1 else code)
            assert self._code_log
            self._code_log.write(marshal.dumps((index, codes[index])))
        return marshal.loads(codes[index])


class _TopLevelLine:
    """The clock of `yieldvm.hazards`, which takes the length of an object for the time."""

    def __len__(self) -> int:
        return max(0, int(probe.get_top_level_line()))


class VmWorker(Worker):
    """Cases run on the VM. The probe and the harness are the host's, for speed."""

    def __init__(self) -> None:
        super().__init__()
        self.vm = import_module("yieldvm")
        self.execute = self.vm.execute
        self._hazards = import_module("yieldvm.hazards")
        self._hazards.watch(_TopLevelLine())
        self._loaded: dict[int, CodeType] = {}

    def load(self, index: int) -> Any:
        """The VM decodes a code object once, and never specialises it."""
        if index not in self._loaded:
            if len(self._loaded) > 64:
                self._loaded.clear()
            self._loaded[index] = super().load(index)
        return self._loaded[index]

    def run_parts(self, indexes: list[int], variables: dict[str, Any], flags: int) -> None:
        coverage, notes = self.vm.coverage, harness.LAST_EVENTS
        if self.request["counts_coverage"]:
            coverage.counters[:] = bytes(len(coverage.counters))
            coverage.enable()
        self._hazards.take()
        super().run_parts(indexes, variables, flags)
        notes += [f"{NOTE}hazard {name} {line}" for name, line in self._hazards.take().items()]
        if self.request["counts_coverage"]:
            coverage.enable(False)
            notes.append(f"{NOTE}coverage {coverage.counters.hex()}")


if __name__ == "__main__":
    if sys.argv[1] == "vm":
        _WORKER = VmWorker()
        _WORKER.serve(
            {"compiled": _WORKER.vm.COMPILED, "counter_count": len(_WORKER.vm.coverage.counters)}
        )
    else:
        Worker().serve({})
