"""Reduces a divergence to the simplest case with the same cause."""

import re
import sys
from collections.abc import Callable, Sequence, Set
from itertools import batched, compress
from typing import NamedTuple

from yieldcheck.compare.differences import (
    FLOW,
    NOTHING,
    Difference,
    find_differences,
    get_event_shape,
)
from yieldcheck.compare.operations import Operation
from yieldcheck.grammar.switches import PROMPT
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.trace import FAILURES, Trace, get_failure
from yieldcheck.reduce import passes
from yieldcheck.reduce.edits import Source
from yieldcheck.reduce.inlining import isolate_statements
from yieldcheck.reduce.protected import keep_all_objects
from yieldcheck.reduce.reducer import Reducer, is_parsable
from yieldcheck.reduce.scheduler import NOT_RUN, Search, request_operations, request_traces
from yieldcheck.reduce.slicing import slice_case
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.causes import RELEASE
from yieldcheck.triage.guessing import guess_reductions
from yieldcheck.triage.signatures import (
    can_narrate,
    choose_difference,
    extract_needs,
    select_operations,
)

type ExclusionCheck = Callable[[Sequence[Case]], Set[Case]]
"""Those of the cases that a baseline excludes."""

# Candidates tested at once. A hang costs a timeout.
_BATCH_SIZE, _SOURCE_BATCH_SIZE, _HANG_BATCH_SIZE = 40, 20, 2
_OFFSET = re.compile(r"(?<=f_lasti )\d+")
_UNCAUGHT = "uncaught "
# An edit that adds one of these to the oracle's trace has broken the case, not simplified it.
EDIT_ERRORS = (
    _UNCAUGHT,
    "NameError",
    "UnboundLocalError",
    "RecursionError",
    "TypeError",
    "AttributeError",
)
# What canonical forms are made of. Any other construct that an edit adds may be another bug's.
_CANONICAL_NEEDS = re.compile(
    r"generator|yield(-from)?(-result|-literal)?|finally|except(-as)?|raise|return|if|send|throw"
    r"|close|consumer|stopiteration|generatorexit|\w+-method|for|with|\w+-in-(try|finally|except)"
    r"|yield-after-jump|await-non-awaitable|runtime-error|yield-from-builtin|return-value-in-handler"
    r"|throw-(stopiteration|generatorexit)"
)


class Candidate(NamedTuple):
    """A diverging case, and the difference for which it is kept."""

    case: Case
    oracle_trace: Trace
    target_trace: Trace
    difference: Difference
    operations: list[Operation]
    """Those before the difference."""
    needs: frozenset[str]


class _Goal(NamedTuple):
    """What a simpler case must keep."""

    difference: Difference
    allowed_needs: frozenset[str]
    accepts_any_value: bool = False
    """Whether any difference in the same aspect will do."""

    def accepts(self, other: Difference) -> bool:
        if other.symptom == self.difference.symptom:
            return True
        if not self.accepts_any_value or other.aspect != self.difference.aspect:
            return False
        # An edit can turn any misuse into another, whose error a target may name differently.
        is_other_misuse = re.match(r"flow: raises TypeError -> raises \w+Error", other.symptom)
        return not is_other_misuse or bool(re.match("log .*TypeError", self.difference.expected))

    def allows(self, needs: frozenset[str]) -> bool:
        return all(map(_CANONICAL_NEEDS.fullmatch, needs - self.allowed_needs))

    def is_reachable(self, oracle_trace: Trace) -> bool:
        """False where the oracle's trace alone shows that the target need not be asked."""
        aspect, expected = self.difference[:2]
        if aspect in FAILURES or expected in (NOTHING, "log"):
            return True
        if aspect != FLOW:
            return f"{aspect.removeprefix('cr').removeprefix('ag')} " in oracle_trace
        if self.accepts_any_value:
            return bool(oracle_trace)
        return get_event_shape(expected) in map(get_event_shape, oracle_trace.split("\n"))


class Reduction:
    """Its stages run in order, and a caller may stop after any of them."""

    def __init__(
        self,
        pair: Pair,
        divergence: CaseDivergence,
        has_time: Callable[[], bool],
        find_excluded: ExclusionCheck | None = None,
    ) -> None:
        self._pair = pair
        self._divergence = divergence
        self._has_time = has_time
        self._find_excluded = find_excluded
        self._diverging: dict[str, tuple[CaseDivergence, Difference]] = {}
        self._must_keep_objects = not pair.features >= set(PROMPT.split())
        self._is_editable = divergence.case.probed and is_parsable(divergence.case.source)
        difference = choose_difference(find_differences(*divergence[1:]))
        self._goal = _Goal(difference, frozenset())
        self._batch_size = _HANG_BATCH_SIZE if difference.aspect == "hang" else _BATCH_SIZE
        self._reducer = Reducer(self._test, self._batch_size, has_time, self._select, self._screen)
        self.history: list[Candidate] = []
        """The original case, then each simpler one."""
        self.trigger: frozenset[str] = frozenset()
        """What the original case could not do without."""
        self.is_minimal = False
        """Whether the last stage ended because no edit was left."""

    def cut_statements(self) -> Search[None]:
        case, oracle_trace, _ = self._divergence
        difference = self._goal.difference
        self.history = yield from self._describe([(self._divergence, difference)])
        self.trigger = self.history[0].needs
        if not self._is_editable:
            return
        if self._must_keep_objects:  # unless the original depends on a release already
            self._must_keep_objects = bool((yield from self._drop_release_dependent(self.history)))
        # Cutting a step out can put a generator in a new state, and so trip a different bug.
        self._goal = _Goal(difference, self.trigger)
        if difference.aspect == "refused":
            # Each refused candidate may cost a build of its own.
            yield from self._try_sources(isolate_statements(Source(case.source)))
        elif can_narrate(case, oracle_trace) and self._has_time():
            slices = yield from slice_case(
                self._pair.narrator, case.source, difference.last_event_index
            )
            yield from self._try_sources(slices)
            if self._pair.target.builds or difference.aspect in FAILURES:
                case, oracle_trace, _, difference, *_ = self.history[-1]
                guesses = yield from guess_reductions(
                    case.source, oracle_trace, difference, self._find_viable, self._has_time
                )
                yield from self._try_sources(guesses)
        yield from self._cut(passes.COARSE_CUTTING)

    def cut_expressions(self) -> Search[None]:
        if self._is_editable:
            yield from self._cut(passes.CUTTING)

    def canonicalize(self) -> Search[None]:
        """One cause shows in many ways, so any wrong result will do if it meets no new state."""
        if self._is_editable:
            difference = self._goal.difference
            allowed_needs = _add_simpler_operations(self.history[-1])
            is_wording = (
                difference.aspect in ASPECTS and ASPECTS[difference.aspect].kind == "wording"
            )
            is_exact = is_wording or difference.aspect in FAILURES
            self._goal = _Goal(difference, allowed_needs, not is_exact)
            yield from self._reducer.reduce(
                self.history[-1].case.source, passes.ALL, passes.RETRIED
            )
            yield from self._end_stage()

    def _cut(self, chosen: Sequence[passes.Pass]) -> Search[None]:
        yield from self._reducer.reduce(self.history[-1].case.source, chosen)
        self.trigger = self.history[-1].needs & self.history[0].needs
        yield from self._end_stage()

    def _end_stage(self) -> Search[None]:
        """Releasing a generator closes it, although no operation of the case says so."""
        self.is_minimal = self._reducer.is_minimal
        current = self.history[-1]
        if self._must_keep_objects or not can_narrate(current.case, current.oracle_trace):
            return
        case = Case.split(keep_all_objects(current.case.source))
        (trace,) = yield from request_traces(self._pair.narrator, [case])
        if _OFFSET.sub("", trace) != _OFFSET.sub("", current.oracle_trace):
            self.history[-1] = current._replace(needs=current.needs | {RELEASE})

    def _try_sources(self, sources: list[str]) -> Search[None]:
        """Go on from the first of `sources` that meets the goal."""
        for batch in batched(sources, min(self._batch_size, _SOURCE_BATCH_SIZE), strict=False):
            verdicts = (yield from self._test(list(batch))) if self._has_time() else []
            working = list(compress(batch, verdicts))
            if (yield from self._select(working[:1])) or (yield from self._select(working[1:])):
                return

    def _find_viable(self, sources: list[str]) -> Search[dict[Case, Trace]]:
        """The cases whose oracle's trace leaves room for the goal's difference."""
        cases = list(map(Case.split, sources))
        traces = yield from request_traces(self._pair.oracle, cases)
        return {
            case: trace
            for case, trace in zip(cases, traces, strict=True)
            if self._is_viable(trace) and self._goal.is_reachable(trace)
        }

    def _screen(self, sources: list[str]) -> Search[list[bool]]:
        viable = yield from self._find_viable(sources)
        last = self._goal.difference._replace(event_index=sys.maxsize)
        divergences = [(CaseDivergence(case, trace, ""), last) for case, trace in viable.items()]
        candidates = yield from self._describe(divergences)
        allowed = {each.case.source for each in candidates if self._goal.allows(each.needs)}
        return [source in allowed for source in sources]

    def _test(self, sources: list[str]) -> Search[list[bool]]:
        """Which of `sources` still diverge as the goal asks. The cheap oracle is asked first."""
        goal = self._goal
        viable = yield from self._find_viable(sources)
        traces = yield from request_traces(self._pair.target, list(viable), is_optional=True)
        may_abort = _UNCAUGHT in self.history[-1].target_trace
        working = set()
        for (case, expected), actual in zip(viable.items(), traces, strict=True):
            differences = list(filter(goal.accepts, find_differences(expected, actual)))
            if actual != NOT_RUN and differences and (may_abort or _UNCAUGHT not in actual):
                divergence = CaseDivergence(case, expected, actual)
                self._diverging[case.source] = divergence, choose_difference(differences)
                working.add(case.source)
        return [source in working for source in sources]

    def _select(self, sources: list[str]) -> Search[str | None]:
        """Go on from the first of `sources`, which diverge, that needs nothing new."""
        diverging = [self._diverging[source] for source in sources if is_parsable(source)]
        candidates = [
            candidate
            for candidate in (yield from self._describe(diverging))
            if self._goal.allows(candidate.needs)
        ]
        if self._must_keep_objects:
            candidates = yield from self._drop_release_dependent(candidates)
        if self._find_excluded and candidates:
            excluded = self._find_excluded([each.case for each in candidates])
            candidates = [each for each in candidates if each.case not in excluded]
        self.history += candidates[:1]
        return candidates[0].case.source if candidates else None

    def _is_viable(self, oracle_trace: Trace) -> bool:
        current = self.history[-1]
        if get_failure(oracle_trace) != get_failure(current.oracle_trace):
            return False
        known_events = current.oracle_trace + current.difference.actual
        return all(error in known_events for error in EDIT_ERRORS if error in oracle_trace)

    def _drop_release_dependent(self, candidates: list[Candidate]) -> Search[list[Candidate]]:
        """Without reference counting on both sides, when an object is freed is no promise."""
        cases = [Case.split(keep_all_objects(each.case.source)) for each in candidates]
        traces = yield from request_traces(self._pair.oracle, cases)
        return [
            candidate
            for candidate, trace in zip(candidates, traces, strict=True)
            if trace.count("\n") == candidate.oracle_trace.count("\n")
        ]

    def _describe(
        self, diverging: list[tuple[CaseDivergence, Difference]]
    ) -> Search[list[Candidate]]:
        cases = [each.case for each, _ in diverging if can_narrate(each.case, each.oracle_trace)]
        narrations = yield from request_operations(self._pair.narrator, cases)
        operations = dict(zip(cases, narrations, strict=True))
        candidates = []
        for divergence, difference in diverging:
            earlier = select_operations(operations.get(divergence.case, ()), difference)
            needs = extract_needs(divergence.case, divergence.oracle_trace, earlier)
            candidates.append(Candidate(*divergence, difference, earlier, needs))
        return candidates


def _add_simpler_operations(candidate: Candidate) -> frozenset[str]:
    """Its needs, and the operations that may stand in for its own on the same states."""
    needs = {*candidate.needs, "close:suspended"}  # which is what finalisation does
    for need in candidate.needs:
        name, _, state = need.partition(":")
        names = {"next", name} | ({"throw", "close"} if name in ("throw", "close") else set())
        states = ["created", "suspended"] if state == "awaitable" else [state] * bool(state)
        needs.update(f"{name}:{state}" for name in names for state in states)
    return frozenset(needs)
