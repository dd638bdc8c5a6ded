"""Findings for a case that diverges after other cases in one process, but not alone.

JIT, specialisation and heap bugs look like that, and so does a fault that strikes at random.
"""

import math
import re
import time
from collections.abc import Callable, Sequence
from textwrap import indent
from typing import NamedTuple

from yieldcheck.compare.differences import find_differences
from yieldcheck.compare.masking import mask_result
from yieldcheck.model.aspects import Kind
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.run import Finding
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.reduce import passes
from yieldcheck.reduce.reducer import Reducer
from yieldcheck.reduce.scheduler import Scheduler, Search, request_traces
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.side import ScriptResult
from yieldcheck.triage.blame import Role, name_faulty_side, trim_diagnostic
from yieldcheck.triage.diagnosis import diagnose
from yieldcheck.triage.header import find_first_differing_line, format_header, strip_header
from yieldcheck.triage.ids import make_id
from yieldcheck.triage.scripts import get_failure_kind
from yieldcheck.triage.titles import describe_failure, format_title

_RERUN_COUNT = 3  # a fault that recurs at the same case this often is taken for deterministic
_MAX_SHORTENING_RUNS = 120  # enough to find two or three culprits in a full batch
_REPEAT_COUNTS = (2, 100, 1000, 10_000)
_MAX_LOOP_LINES = 100_000  # executed, so that the trace stays within the output limit
_BATCH_SIZE = 16
_MAX_OUTPUT_LINES = 40


class _Fault(NamedTuple):
    at_fault: Role
    traces: tuple[Trace, Trace]
    is_deterministic: bool

    @property
    def failure(self) -> str:
        return get_failure(self.traces[self.at_fault == "target"])


def diagnose_history(
    pair: Pair,
    cases: Sequence[Case],
    index: int,
    deadline: float,
    observed: CaseDivergence | None = None,
) -> Finding:
    """`cases[index]` diverged in this batch, as `observed`, and does not diverge alone."""
    history = list(cases[: index + 1])
    (alone,) = pair.oracle.run(history[-1:])
    sightings = [observed[1:] if observed else pair.run(history)[-1]]
    while len(sightings) <= _RERUN_COUNT and len(set(sightings)) == 1 and time.time() < deadline:
        sightings.append(pair.run(history)[-1])
    traces = next((each for each in sightings if each[0] != each[1]), (alone, alone))
    at_fault: Role = "oracle" if traces[0] != alone and traces[1] == alone else "target"
    is_deterministic = len(sightings) > 1 and len(set(sightings)) == 1 and traces[0] != traces[1]
    fault = _Fault(at_fault, traces, is_deterministic)
    if not is_deterministic:
        script = pair.target.write_batch(cases)
        condition = "that does not recur on every run"
        condition = condition if sightings[1:] else "in a batch that there was no time to rerun"
        return _build_finding(pair, fault, script, condition, deadline)
    if script := _reduce_as_loop(pair, CaseDivergence(history[-1], *traces), deadline):
        condition = "only once the code has run many times"
        return _build_finding(pair, fault, script, condition, math.inf)

    def shows_fault(batch: list[Case]) -> bool:
        trace = pair.sides[at_fault == "target"].run(batch)[-1]
        return trace != alone and get_failure(trace) == fault.failure

    history = _shorten_history(history, shows_fault, deadline)
    count = len(history) - 1
    condition = f"only after {count} other case{'s' * (count != 1)} in the same process"
    return _build_finding(pair, fault, pair.target.write_batch(history), condition, deadline)


def _reduce_as_loop(pair: Pair, divergence: CaseDivergence, deadline: float) -> str:
    """A short script, if the case needs no history but repetitions of itself. Otherwise ""."""
    case, *traces = divergence
    if not case.probed or not case.driver or time.time() > deadline:
        return ""
    aspect = find_differences(*traces)[0].aspect
    looped = _find_diverging_loop(pair, case, aspect)
    if not looped:
        return ""
    # Loops are slow to run, so first cut the case down to the event at which the fault struck.
    event_index = find_differences(*looped[1:])[0].event_index
    event = "".join(looped.oracle_trace.split("\n")[event_index : event_index + 1])

    def has_event(sources: list[str]) -> Search[list[bool]]:
        traces = yield from request_traces(pair.oracle, list(map(Case.split, sources)))
        return [event in trace.split("\n") and "uncaught " not in trace for trace in traces]

    reducer = Reducer(has_event, _BATCH_SIZE, lambda: time.time() < deadline)
    (source,) = Scheduler(pair).run_searches([reducer.reduce(case.source, passes.CUTTING)])
    looped = _find_diverging_loop(pair, Case.split(source), aspect)
    diagnosis = looped and diagnose(pair, [looped], deadline, isolates_cases=True)[0]
    script = strip_header(diagnosis.finding.source) if diagnosis else ""
    return script if re.search(r"range\(\d\d", script) else ""


def _find_diverging_loop(pair: Pair, case: Case, aspect: str) -> CaseDivergence | None:
    for count in _REPEAT_COUNTS:
        if count * case.driver.count("\n") > _MAX_LOOP_LINES:
            break
        loop = Case(case.program, f"for _ in range({count}):\n{indent(case.driver, '    ')}")
        traces = pair.run([loop])[0]
        if differences := find_differences(*traces):
            # If two repetitions differ already, the loop has met some other bug.
            is_same_fault = count > _REPEAT_COUNTS[0] and differences[0].aspect == aspect
            return CaseDivergence(loop, *traces) if is_same_fault else None
    return None


def _shorten_history(
    cases: list[Case], shows_fault: Callable[[list[Case]], bool], deadline: float
) -> list[Case]:
    """Delete ever smaller runs of the cases before the last."""
    size, run_count = len(cases) - 1, 0
    while size > 1:
        size = (size + 1) // 2
        for start in reversed(range(0, len(cases) - 1, size)):
            run_count += 1
            if time.time() > deadline or run_count > _MAX_SHORTENING_RUNS:
                return cases
            shorter = cases[:start] + cases[min(start + size, len(cases) - 1) :]
            if len(shorter) > 1 and shows_fault(shorter):
                cases = shorter
    return cases


def _build_finding(
    pair: Pair, fault: _Fault, script: str, condition: str, deadline: float
) -> Finding:
    """The header follows `script`, since a batch counts its own lines."""
    at_fault, traces, is_deterministic = fault
    failure = fault.failure
    results = [ScriptResult(trace + "\n", "", "") for trace in traces]
    if time.time() < deadline:
        results = [side.run_source(script) for side in pair.sides]
    outputs = _excerpt_outputs(*(mask_result(result, pair.builds) for result in results))
    symptom = describe_failure(failure) if failure else "a wrong result"
    title = format_title(name_faulty_side(pair, at_fault), f"{symptom} {condition}")
    kind: Kind = (get_failure_kind(failure) or "semantics") if is_deterministic else "flaky"
    identity = f"{'history' if is_deterministic else 'flaky'} {at_fault} {failure}"
    return Finding(
        id=make_id(identity, identity),
        status="new",
        kind=kind,
        title=title,
        count=0,
        source=script + format_header(title, pair.infos, outputs),
        oracle_output=outputs[0],
        target_output=outputs[1],
        at_fault=at_fault,
        diagnostic=trim_diagnostic(results[at_fault == "target"].errors),
    )


def _excerpt_outputs(expected: str, actual: str) -> tuple[str, str]:
    """A batch prints thousands of lines, so keep those round the first difference."""
    start = max(0, find_first_differing_line(expected, actual) - _MAX_OUTPUT_LINES // 2)

    def excerpt(output: str) -> str:
        lines = output.splitlines(keepends=True)
        stop = start + _MAX_OUTPUT_LINES
        return "...\n" * bool(start) + "".join(lines[start:stop]) + "...\n" * (stop < len(lines))

    return excerpt(expected), excerpt(actual)
