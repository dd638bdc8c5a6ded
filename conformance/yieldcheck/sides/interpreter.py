"""A side that is any command line which runs `COMMAND script.py`."""

import ast
import math
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace
from yieldcheck.portable.harness import CLEANUP, START
from yieldcheck.sides.batch_script import ScriptOptions, write_script
from yieldcheck.sides.identity import identify, make_run_error
from yieldcheck.sides.process import Process, Stopped
from yieldcheck.sides.protocol import Attempt, join_events, read_batch
from yieldcheck.sides.refusals import RefusalFinder
from yieldcheck.sides.script_result import ScriptResult, find_exception_name, run_command
from yieldcheck.sides.side import Side

_ERROR_LINE = re.compile(r"(?:\bline |\.py:)(\d+)")
_OLDEST_GRAMMAR = (3, 8)  # Pythons that claim an older version mostly parse this one
_BUFFERING_TEST_SECONDS = 1.0


class Interpreter(Side):
    def __init__(self, name: str, command: Sequence[str], timeout_scale: float = 1.0) -> None:
        super().__init__(timeout_scale)
        self.command = list(command)
        try:
            self._identity = identity = identify(name, command, self.scratch, timeout_scale)
        except BaseException:
            self.close()
            raise
        self.info = identity.info
        self.timeouts.start_seconds = identity.start_seconds
        self.timeouts.slowdown = identity.slowdown
        self._options = self._options._replace(
            has_live_globals=identity.has_live_globals, counts_jit="JIT" in self.info.build
        )
        self._has_started_batch = False
        self._refusal_finder = RefusalFinder(self._compile_parts)

    def run_file(self, script: Path) -> ScriptResult:
        timeout = self.timeouts.get_script_timeout(self.script_seconds)
        output, ending, errors = run_command([*self.command, str(script.absolute())], timeout)
        before, after = map(_generalize_numbers, self._identity.output_around)
        output = re.sub(rf"\A{before}|{after}\Z", "", output) if before or after else output
        for line in filter(None, self._identity.errors.split("\n")):
            errors = re.sub(rf"(?m)^{_generalize_numbers(line)}$\n?", "", errors, count=1)
        return ScriptResult(output, ending, errors.strip())

    def write_batch(self, cases: Sequence[Case]) -> str:
        """Cases that `run` found to be refused are left out, as they were from its script."""
        accepted = [case for case in cases if not self._refusal_finder.get_refusal(case)]
        return super().write_batch(accepted or cases)

    def _execute(self, cases: Sequence[Case], is_streaming: bool, deadline: float) -> Attempt:
        options = self._options._replace(is_streaming=is_streaming)
        if len(cases) == 1:
            return self._run_script(cases, options, deadline)
        refusals = [self._refusal_finder.get_refusal(case) for case in cases]
        accepted = [case for case, refusal in zip(cases, refusals, strict=True) if not refusal]
        if not accepted:
            return Attempt(refusals, has_started=True)
        attempt = self._run_script(accepted, options, deadline)
        if attempt.get_refusal() and not attempt.is_out_of_memory():
            count = self._refusal_finder.screen(cases, attempt.suspect, deadline)
            if count < len(cases) or any(map(self._refusal_finder.get_refusal, accepted)):
                return self._execute(cases[:count], is_streaming, deadline)
        traces, ran = [], attempt.traces[::-1]
        for refusal in refusals:
            if not refusal and not ran:
                break
            traces.append(refusal or ran.pop())
        attempt.traces = traces
        return attempt

    def _compile_parts(self, sources: Sequence[str]) -> Attempt:
        options = self._options._replace(runs_cases=False)
        return self._run_script([Case.script(source) for source in sources], options, math.inf)

    def _run_script(
        self, cases: Sequence[Case], options: ScriptOptions, deadline: float
    ) -> Attempt:
        script, due = write_script(cases, options), cases if options.runs_cases else []
        with self._start_script(script.source) as process:
            timeout = self.timeouts.get_start_timeout(len(script.source))
            attempt = read_batch(
                process, due, self.timeouts, self._get_case_timeout, timeout, deadline
            )
        self._has_started_batch |= attempt.has_started
        if attempt.has_started:
            return attempt
        said = attempt.errors + "\n" + attempt.last_output[-600:]
        if not cases:
            problem = f"{self.info.name} cannot run the probe ({attempt.failure})"
            raise make_run_error(problem, said, script.source)
        if not self._has_started_batch:  # a refusal says something of a case only if others run
            self._run_script([], options, math.inf)
        suspects = [script.find_part_at(int(line)) for line in _ERROR_LINE.findall(said)]
        attempt.suspect = next(filter(None, suspects), None)
        return attempt

    def _start_script(self, source: str) -> Process:
        path = self.scratch / "batch" / "batch.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(source, encoding="utf-8")
        process = Process([*self.command, str(path)])
        process.close_input()
        return process

    def _may_refuse(self, source: str) -> bool:
        try:
            ast.parse(source, feature_version=max(self.info.language_minor, _OLDEST_GRAMMAR))
        except SyntaxError:
            return True
        return False

    def _is_unbuffered(self) -> bool:
        return self._prints_before_exit

    @cached_property
    def _prints_before_exit(self) -> bool:
        source = write_script([], self._options).source + "while True:\n    pass\n"
        with self._start_script(source) as process:
            try:
                timeout = self.timeouts.get_script_timeout(_BUFFERING_TEST_SECONDS)
                process.read_until(START.encode(), timeout)
            except Stopped:
                return False
        return True

    def _run_alone(self, case: Case) -> Trace:
        """The case is the whole script, but for a last line that marks the end of its output."""
        result = self.run_source(f"{case.source}\n\nprint({CLEANUP!r})\n")
        if result.ending.startswith(("crash", "hang")):
            return result.ending
        printed, marker, _ = result.output.partition(CLEANUP)
        if marker or not result.ending:
            return join_events(printed, "")
        name = find_exception_name(result.errors) or "SystemExit"
        is_refused = name == "SyntaxError" and not printed
        return join_events(printed, f"{'refused' if is_refused else 'uncaught'} {name}")


def _generalize_numbers(text: str) -> str:
    """A pattern for text that a command adds to every run, such as a banner with a process id."""
    return re.sub(r"\d+", r"\\d+", re.escape(text))
