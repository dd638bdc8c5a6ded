"""The process that runs compiled programs: as a worker, or as one script.

A compiled module starts once in a process and is never unloaded, so each case gets a fork. That
also gives it fresh globals, and keeps one case's memory errors from the next.
"""

import builtins
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby
from types import CodeType, ModuleType
from typing import Any

from yieldcheck.portable import harness, recording
from yieldcheck.sides.compilers.compiler import Compiler, load_compiler
from yieldcheck.sides.host_worker import CaseRow, Worker


def start(loading: Iterator[ModuleType], variables: dict[str, Any]) -> dict[str, Any]:
    """Run a compiled program as `__main__`, with these globals to begin with."""
    module = sys.modules["__main__"] = next(loading)
    vars(module).update(variables, __name__="__main__", __builtins__=builtins)
    next(loading, None)
    return vars(module)


class CompiledWorker(Worker):
    """A request's `built` has the library and the name of each part that is compiled."""

    def __init__(self, compiler: Compiler) -> None:
        super().__init__()
        self.execute = self._execute_part
        self._compiler = compiler
        self._module_variables: dict[str, Any] = {}

    def run_cases(self, cases: list[CaseRow]) -> None:
        for index in {index for indexes, _, _ in cases for index in indexes[1:]}:
            with suppress(Exception):  # the case's own fork reports it
                self.load(index)
        for program_index, rows in groupby(cases, lambda case: case[0][0]):
            group = list(rows)
            may_share = len(group) > 1 and "print" not in self.request["parts"][program_index][0]
            if not (may_share and self._call_in_fork(partial(self._run_after_program, group))):
                for case in group:
                    self._call_in_fork(partial(self._run_and_report, *case))

    def _run_after_program(self, cases: list[CaseRow]) -> bool:
        """Start the cases' program once, which costs more than a driver does, and fork from there.

        If the program records anything or fails, return False and run no case.
        """
        (program_index, *_), initial, flags = cases[0]
        listeners = recording.LISTENERS.copy()
        recording.LISTENERS.clear()
        self.run_parts([program_index], initial, flags)
        if recording.EVENTS or harness.LAST_EVENTS or not flags & harness.PROBED:
            return False
        recording.LISTENERS.extend(listeners)
        for case in cases:
            self._call_in_fork(partial(self._run_and_report, *case))
        return True

    def _run_and_report(self, indexes: list[int], initial: dict[str, Any], flags: int) -> bool:
        self.run_parts(indexes, initial, flags)
        events = harness.take_events(flags)
        harness.print_now(harness.TRACE + events + harness.DONE)
        return True

    def _call_in_fork(self, work: Callable[[], bool]) -> bool:
        """Return the result of `work`. If its fork dies, this process dies in the same way."""
        reader, writer = os.pipe()
        status = self.run_in_fork(lambda: os.write(writer, bytes([work()])))
        os.close(writer)
        if not (reply := os.read(reader, 1)):
            if status < 0:
                with suppress(OSError):  # SIGKILL has no handler
                    signal.signal(-status, signal.SIG_DFL)
                os.kill(os.getpid(), -status)
            os._exit(status)
        os.close(reader)
        return bool(reply[0])

    def load(self, index: int) -> Any:
        built = self.request["built"].get(index)
        return self._compiler.load(*built) if built else super().load(index)

    def _execute_part(self, part: CodeType | Iterator[ModuleType], initial: dict[str, Any]) -> None:
        recording.LINE_OFFSETS[0] = 0  # a built program has no extra first line
        if isinstance(part, CodeType):
            exec(part, self._module_variables)
        elif not self._module_variables:
            variables = {name: value for name, value in initial.items() if name != "__doc__"}
            self._module_variables = start(part, variables)


def run_script(compiler: Compiler, library: str, program: str, script: str) -> None:
    sys.argv = [script]
    sys.path.insert(0, os.path.dirname(os.path.realpath(script)))
    start(compiler.load(library, program), {"__file__": script})


if __name__ == "__main__":
    _OWN_MODULE = sys.modules["__main__"]  # held, because a program takes its place
    if sys.argv[2:]:
        run_script(load_compiler(sys.argv[1]), *sys.argv[2:])
    else:
        CompiledWorker(load_compiler(sys.argv[1])).serve({})
