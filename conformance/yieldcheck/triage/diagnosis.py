"""From a divergence to a finding: reduce, write the reproducer, confirm it, and name the cause."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from yieldcheck.compare.differences import printed_text
from yieldcheck.compare.masking import mask_result
from yieldcheck.compare.operations import Operation
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.run import Finding
from yieldcheck.model.trace import Trace, get_failure
from yieldcheck.reduce.scheduler import Scheduler, Search, request_operations, request_traces
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.side import ScriptResult
from yieldcheck.sides.standalone import tracing_script, with_helpers
from yieldcheck.triage.blame import find_faulty_side, name_faulty_side, trim_diagnostic
from yieldcheck.triage.causes import RELEASE, UNREDUCED, Cause, find_distinctive_constructs
from yieldcheck.triage.descriptions import Evidence, describe_difference
from yieldcheck.triage.duplicates import find_duplicates
from yieldcheck.triage.header import (
    BLANK_HEADER,
    HEADER_LINE_COUNT,
    find_first_differing_line,
    format_header,
)
from yieldcheck.triage.locating import Location, describe_site, locate_difference
from yieldcheck.triage.reduction import Candidate, ExclusionCheck, Reduction
from yieldcheck.triage.reproducers import SHORT_LINE_COUNT, Script, ScriptWriter
from yieldcheck.triage.signatures import can_narrate, extract_needs
from yieldcheck.triage.titles import format_title

_TIMEOUT_SHARE = 0.2  # of a case's usual timeout, while reducing; confirmation has all of it
_MAX_RESERVED_SHARE = 0.4  # of the time, for writing and confirming reproducers


class Diagnosis(NamedTuple):
    finding: Finding
    case: Case
    """The reduced probed case."""
    is_minimal: bool
    """False if the deadline ended its reduction."""
    trigger: frozenset[str] = frozenset()
    """The constructs and operations that the original case could not do without."""


class _Draft(NamedTuple):
    """A reduced case and its scripts, which have only run in shared batches so far."""

    reduction: Reduction
    scripts: list[Script]
    traces: tuple[Trace, Trace] | None
    """Those of the first script."""
    location: Location | None
    operations: list[Operation]
    """Those of the first script, before its outputs differ."""


def diagnose(
    pair: Pair,
    divergences: Sequence[CaseDivergence],
    deadline: float,
    isolates_cases: bool = False,
    *,
    known: Sequence[Finding] = (),
    find_excluded: ExclusionCheck | None = None,
) -> list[Diagnosis | None]:
    """None for a case that does not diverge when it runs alone. `deadline` is by time.time().

    With `isolates_cases`, no two candidates share a process, as a fault may depend on its age.
    A reduction stops once it shows the cause of a `known` finding, or that of another case here,
    and that finding is its diagnosis. None ends in a case that `find_excluded` returns.
    """
    scheduler = Scheduler(pair, deadline, isolates_cases)
    reruns = scheduler.run_searches([_rerun(pair, each) for each in divergences])
    earliest_stop = deadline - (deadline - time.time()) * _MAX_RESERVED_SHARE

    def has_time() -> bool:
        # Lowering and locating take a batch each, and each confirmation about half of one.
        return time.time() < earliest_stop or scheduler.has_time(3 + len(active) / 2)

    reductions = {each: Reduction(pair, each, has_time, find_excluded) for each in reruns if each}
    active = list(reductions.values())
    duplicates: dict[Reduction, Finding | Reduction] = {}
    with _shorten_timeouts(pair):
        for stage in Reduction.cut_statements, Reduction.cut_expressions, Reduction.canonicalize:
            scheduler.run_searches([stage(each) for each in active])
            duplicates |= find_duplicates(active, known)
            active = [each for each in active if each not in duplicates]
        drafts = scheduler.run_searches(
            [_draft(pair, each, has_time, scheduler.is_overdue) for each in active]
        )
    diagnoses = {draft.reduction: _finish(pair, draft, scheduler.is_overdue()) for draft in drafts}

    def get_diagnosis(reduction: Reduction) -> Diagnosis | None:
        original = duplicates.get(reduction)
        if original is None:
            return diagnoses[reduction]
        if isinstance(original, Finding):
            finding = replace(original, count=0, symptoms=original.symptoms[:1])
            return Diagnosis(finding, reduction.history[-1].case, True, reduction.trigger)
        diagnosis = get_diagnosis(original)
        return diagnosis and diagnosis._replace(trigger=reduction.trigger)

    return [each and get_diagnosis(reductions[each]) for each in reruns]


def _rerun(pair: Pair, divergence: CaseDivergence) -> Search[CaseDivergence | None]:
    """Away from its batch. Whether it diverges quite alone is tested only if no reproducer does."""
    (expected,) = yield from request_traces(pair.oracle, [divergence.case])
    (actual,) = yield from request_traces(pair.target, [divergence.case])
    return CaseDivergence(divergence.case, expected, actual) if expected != actual else None


def _draft(
    pair: Pair, reduction: Reduction, has_time: Callable[[], bool], is_overdue: Callable[[], bool]
) -> Search[_Draft]:
    writer = ScriptWriter(pair, reduction.history[-1], has_time)
    scripts = yield from writer.write_scripts()
    if not scripts or scripts[0] not in writer.traces:
        return _Draft(reduction, scripts, None, None, [])
    traces = writer.traces[scripts[0]]
    location = None if is_overdue() else (yield from locate_difference(pair, scripts[0], traces))
    # The script may need fewer operations than the case did.
    logging_case = Case.split("print = log\n" + with_helpers(scripts[0].text))
    cases = [logging_case] * can_narrate(logging_case, traces[0])
    line_count = math.inf if get_failure(traces[1]) else find_first_differing_line(*traces)
    line_count = location.printed_line_count if location else line_count
    operations = [
        operation
        for narration in (yield from request_operations(pair.narrator, cases))
        for operation in narration
        if operation.event_index <= line_count
    ]
    return _Draft(reduction, scripts, traces, location, list(_drop_forwarded(operations)))


def _drop_forwarded(operations: list[Operation]) -> Iterator[Operation]:
    """A delegating generator passes an operation on, but the script spells it only once."""
    yield from operations[:1]
    for previous, operation in pairwise(operations):
        is_same_call = (previous.name, previous.line) == (operation.name, operation.line)
        if not (is_same_call and previous.state == "delegating"):
            yield operation


def _finish(pair: Pair, draft: _Draft, is_overdue: bool) -> Diagnosis | None:
    """Take the best script that differs in fresh processes, or else the last.

    If `is_overdue`, it is enough that the first has differed in a batch.
    """
    reduction = draft.reduction
    for index, reproducer in enumerate(_list_reproducers(pair, draft)):
        candidate, script = reproducer
        if is_overdue and draft.traces and len(set(draft.traces)) > 1:
            expected, actual = (ScriptResult(printed_text(each), "", "") for each in draft.traces)
            break
        expected, actual = (side.run_source(BLANK_HEADER + script.body) for side in pair.sides)
        if mask_result(expected, True) != mask_result(actual, True):
            break
        original = reduction.history[0]
        if not index and pair.target.run([original.case]) == [original.oracle_trace]:
            return None
    location = None
    is_minimal = reduction.is_minimal and candidate is reduction.history[-1]
    if [script] == draft.scripts[:1] and candidate.case.probed:
        needs = extract_needs(Case(script.text), candidate.oracle_trace, draft.operations)
        needs = frozenset(need for need in needs if need in candidate.needs or ":" in need)
        needs |= candidate.needs & {RELEASE}
        candidate = candidate._replace(operations=draft.operations, needs=needs)
        location = draft.location
    if not is_minimal and script.body.count("\n") > SHORT_LINE_COUNT:
        candidate = candidate._replace(needs=candidate.needs | {UNREDUCED})
    finding = _build_finding(pair, candidate, script, location, (expected, actual))
    return Diagnosis(finding, candidate.case, is_minimal, reduction.trigger)


def _list_reproducers(pair: Pair, draft: _Draft) -> Iterator[tuple[Candidate, Script]]:
    original, reduced = draft.reduction.history[0], draft.reduction.history[-1]
    yield from ((reduced, script) for script in draft.scripts)
    if original.case.probed:
        for candidate in reduced, original:
            yield (
                candidate,
                Script(tracing_script(candidate.case.source, pair.aspects), uses_probe=False),
            )
        yield original, Script(pair.target.write_batch([original.case]), uses_probe=False)


def _build_finding(
    pair: Pair,
    candidate: Candidate,
    script: Script,
    location: Location | None,
    results: tuple[ScriptResult, ScriptResult],
) -> Finding:
    case, oracle_trace, target_trace, difference, operations, needs = candidate
    cause = Cause(
        difference.symptom, needs, describe_site(location) * (difference.aspect not in ASPECTS)
    )
    outputs = mask_result(results[0], pair.builds), mask_result(results[1], pair.builds)
    at_fault = find_faulty_side(pair, case, oracle_trace, target_trace)
    if location and at_fault == "oracle":
        location = location.swap_sides()
    diagnostic = trim_diagnostic(results[at_fault == "target"].errors)
    sentence, qualifiers = describe_difference(
        Evidence(
            script.body,
            difference,
            location,
            operations,
            outputs[::-1] if at_fault == "oracle" else outputs,
            find_distinctive_constructs(needs),
            diagnostic,
        )
    )
    title = format_title(name_faulty_side(pair, at_fault), sentence, *qualifiers)
    return Finding(
        id=cause.make_finding_id(),
        status="new",
        kind=cause.kind,
        title=title,
        count=0,
        source=format_header(title, pair.infos, outputs) + script.body,
        oracle_output=outputs[0],
        target_output=outputs[1],
        topic=cause.topic,
        at_fault=at_fault,
        diagnostic=diagnostic or _describe_caught_error(location),
        symptoms=[str(cause)],
        needs=sorted(needs),
    )


def _describe_caught_error(location: Location | None) -> str:
    """The reproducer prints only the type of an exception that it catches."""
    if not location or location.actual[0].kind != "error":
        return ""
    line = location.find_culprit().lineno + HEADER_LINE_COUNT
    error = f"{location.actual[0].text}: {location.actual[0].message}".removesuffix(": ")
    return f"repro.py:{line}: {error}"


@contextmanager
def _shorten_timeouts(pair: Pair) -> Iterator[None]:
    usual_timeouts = {side: side.case_seconds for side in (*pair.sides, pair.narrator)}
    for side, seconds in usual_timeouts.items():
        side.case_seconds = seconds * _TIMEOUT_SHARE
    try:
        yield
    finally:
        for side, seconds in usual_timeouts.items():
            side.case_seconds = seconds
