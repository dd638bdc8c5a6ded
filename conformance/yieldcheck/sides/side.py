"""What every side can do. A new kind of target is a subclass, and a row in `registry`."""

import math
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

from yieldcheck.model import limits
from yieldcheck.model.aspects import Aspect, observers_source
from yieldcheck.model.case import Case
from yieldcheck.model.features import FEATURES
from yieldcheck.model.side_info import SideInfo
from yieldcheck.model.trace import Trace as Trace
from yieldcheck.portable.harness import NOTE
from yieldcheck.sides.batch_script import ScriptOptions, write_script
from yieldcheck.sides.embedding import needs_own_process
from yieldcheck.sides.protocol import Attempt
from yieldcheck.sides.recovery import BatchRunner
from yieldcheck.sides.scratch import ScratchDirectory
from yieldcheck.sides.script_result import ScriptResult as ScriptResult
from yieldcheck.sides.timeouts import Timeouts

type NotedOperation = tuple[str, str, str, int, int]
"""The operation, the subject's kind and state, the count of earlier events, and the line."""

_MIN_BATCH_SECONDS = 0.5  # the other side has run the batch already, so a quick one is finished


class Side(ABC):
    info: SideInfo

    builds = False
    """Whether each new program costs a slow build, so that work should come in large batches."""

    def __init__(self, timeout_scale: float = 1.0) -> None:
        self.case_seconds = limits.CASE_SECONDS
        self.script_seconds = limits.SCRIPT_SECONDS
        """Like `case_seconds`, before `timeouts` scales it."""
        self.timeouts = Timeouts(timeout_scale)
        self._options = ScriptOptions(observers_source([]))
        self._jit_case_count = 0
        self._batch_runner = BatchRunner(self._execute, self._is_unbuffered)
        self._scratch = ScratchDirectory()
        self.scratch = self._scratch.path

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def run(self, cases: Sequence[Case], deadline: float = math.inf) -> list[Trace]:
        """One batch. Past `deadline` (by time.time()), only the first cases may have traces."""
        return [trace for trace, _ in self._run_with_notes(cases, deadline)]

    def run_noting(self, cases: Sequence[Case]) -> list[list[NotedOperation]]:
        """For each case, its calls of the probe's `seen` and `step`."""
        options = self._options
        self._options = options._replace(is_noting=True, counts_jit=False)
        try:
            return [_parse_operations(trace) for trace in self.run(cases)]
        finally:
            self._options = options

    def write_batch(self, cases: Sequence[Case]) -> str:
        """A script that prints the traces of the cases that `run` gives to one process."""
        shared = [case for case in cases if not needs_own_process(case)]
        if len(cases) == 1 and not shared:
            return cases[0].source
        return write_script(shared, self._options).source

    @abstractmethod
    def run_file(self, script: Path) -> ScriptResult:
        """Run a script in a fresh process, as a user would."""

    def run_source(self, source: str) -> ScriptResult:
        # Alone in its directory, so that it can import nothing by accident.
        with tempfile.TemporaryDirectory(dir=self.scratch) as directory:
            script = Path(directory, "repro.py")
            script.write_text(source, encoding="utf-8")
            result = self.run_file(script)
        output, ending, errors = (text.replace(str(script), script.name) for text in result)
        return ScriptResult(output, ending, errors)

    @property
    def splits_batches(self) -> bool:
        """Whether a batch has been too much for its memory or its compiler."""
        return self._batch_runner.size_limit < math.inf

    def must_build(self, cases: Sequence[Case]) -> bool:
        """Whether running these would start a build."""
        return False

    def observe(self, aspects: Sequence[Aspect]) -> None:
        """From now on, record these aspects."""
        self._options = self._options._replace(probe_setup=observers_source(aspects))

    def take_jit_cases(self) -> int | None:
        """How many cases ran JIT-compiled code since the last call, if the side can tell."""
        count, self._jit_case_count = self._jit_case_count, 0
        return count if self._options.counts_jit else None

    @cached_property
    def feature_traces(self) -> dict[str, Trace]:
        return self._run_feature_scripts(list(FEATURES))

    @cached_property
    def features(self) -> frozenset[str]:
        return frozenset(name for name, trace in self.feature_traces.items() if _says_true(trace))

    def find_features(self, names: Iterable[str]) -> frozenset[str]:
        """Those of `names` that the side has, without running the other features' scripts."""
        traces = self._run_feature_scripts(sorted(names))
        return frozenset(name for name, trace in traces.items() if _says_true(trace))

    def _run_feature_scripts(self, names: Sequence[str]) -> dict[str, Trace]:
        # A script that is likely to be refused takes fewer processes alone than in a batch.
        alone = [name for name in names if self._may_refuse(FEATURES[name])]
        traces: dict[str, Trace] = dict.fromkeys(names, "")
        for batch in [name for name in names if name not in alone], *([name] for name in alone):
            cases = [Case.script(FEATURES[name]) for name in batch]
            traces |= zip(batch, self.run(cases), strict=True)
        return traces

    def _may_refuse(self, source: str) -> bool:
        """Whether `source` has syntax newer than the side, and would cost it a whole batch."""
        return False

    def close(self) -> None:
        self._scratch.close()

    @abstractmethod
    def _execute(self, cases: Sequence[Case], is_streaming: bool, deadline: float) -> Attempt:
        """Run cases in one fresh process. If `is_streaming`, events are printed as they occur."""

    def _is_unbuffered(self) -> bool:
        return True

    def _run_alone(self, case: Case) -> Trace:
        """For a plain case that `needs_own_process`."""
        return self._batch_runner.run([case], math.inf)[0]

    def _get_case_timeout(self, case: Case) -> float:
        return self.timeouts.get_case_timeout(case, self.case_seconds)

    def _run_with_notes(
        self, cases: Sequence[Case], deadline: float
    ) -> list[tuple[Trace, list[str]]]:
        deadline = max(deadline, time.time() + _MIN_BATCH_SECONDS)
        is_alone = [needs_own_process(case) for case in cases]
        shared = [case for case, alone in zip(cases, is_alone, strict=True) if not alone]
        shared_traces = iter(self._batch_runner.run(shared, deadline))
        results: list[tuple[Trace, list[str]]] = []
        for case, alone in zip(cases, is_alone, strict=True):
            # Past the deadline, it still runs: a later case's failure would be lost with it.
            trace = self._run_alone(case) if alone else next(shared_traces, None)
            if trace is None:
                break
            notes: list[str] = []
            if NOTE in trace:
                events = trace.split("\n")
                notes = [event.removeprefix(NOTE) for event in events if event.startswith(NOTE)]
                trace = "\n".join(event for event in events if not event.startswith(NOTE))
                self._jit_case_count += "jit" in notes
            results.append((trace, notes))
            if alone and not shared and time.time() > deadline:
                break
        return results


def _says_true(trace: Trace) -> bool:
    """Stray lines of output beside it must not cost a side the feature."""
    events = trace.split("\n")
    return "output True" in events and all(event.startswith("output ") for event in events)


def _parse_operations(trace: Trace) -> list[NotedOperation]:
    operations: list[NotedOperation] = []
    for index, event in enumerate(trace.split("\n")):
        if event.startswith("seen "):
            _, operation, kind, state, line = event.split(" ")
            operations.append((operation, kind, state, index - len(operations), int(line)))
    return operations
