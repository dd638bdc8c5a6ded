"""Finds the narrowest exclusion under which a finding's cases agree."""

import re
import time
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from yieldcheck.baseline.schema import BaselineEntry, StopCondition
from yieldcheck.compare.constructs import extract_constructs, find_constructs, parse_source
from yieldcheck.compare.differences import find_differences
from yieldcheck.compare.operations import ERROR, Operation, find_operations
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.exclusions import Exclusions, matches_operation, restrict_cases
from yieldcheck.verdict.replay import verify_exclusions
from yieldcheck.verdict.run_sides import Sides

_SAMPLE_CASES = 128  # of distinct families, on which an exclusion's cost is measured
_MAX_COST = 0.25  # the share of lines beyond which an exclusion is no description of a bug
_OBSERVATION_COST = 0.01
# A wide exclusion also removes examples that were filed under the finding by mistake.
_COST_WEIGHT = 6
_MAX_SCORED = 6  # of the candidates that work, the cheapest
# Names, numbers and a closing remark, which vary from case to case and from version to version.
_PARTICULARS = re.compile(r"'[^']*'|\d+|(?<=, not ).*| \(.*|\b\w+(?= object\b)")
_KIND_WORDS = re.compile(r"\b(async(hronous)? generator|generator|coroutine)\b")


class _SurveyedCase(NamedTuple):
    line_count: int
    construct_lines: dict[str, set[int]]
    operations: list[Operation]


_samples: dict[frozenset[str], list[_SurveyedCase]] = {}


class Problem(NamedTuple):
    entry: BaselineEntry
    """With the reproducer, and no exclusion."""
    reduced: Case
    examples: list[CaseDivergence]


def add_exclusions(
    sides: Sides, problems: Sequence[Problem], base: Exclusions, deadline: float
) -> list[BaselineEntry]:
    """Each entry with an exclusion, or as it was if none is verified or `deadline` has passed."""
    pair = sides.pair
    base = base._replace(hazards={})  # the cases are already free of them
    solved = []
    for problem in problems:
        candidates = _find_working(pair, problem, base) if time.time() < deadline else []
        costs = [(_measure_cost(pair, each), each) for each in candidates]
        affordable = sorted((each for each in costs if each[0] <= _MAX_COST), key=lambda e: e[0])
        del affordable[_MAX_SCORED:]
        if len(affordable) > 1 and problem.entry.kind != "hang" and not pair.builds:
            affordable.sort(
                key=lambda each: _COST_WEIGHT * each[0] - _score(pair, each[1], problem, base)
            )
        solved.append(affordable[0][1] if affordable else problem.entry)
    return solved


def list_agreements(sides: Sides, cases: Sequence[Case], exclusions: Exclusions) -> list[bool]:
    """Whether the sides agree on each case under these exclusions."""
    restricted = restrict_cases(sides.pair, cases, exclusions)
    traces = sides.pair.run([each.case for each in restricted])
    return [expected == actual for expected, actual in traces]


def _find_working(pair: Pair, problem: Problem, base: Exclusions) -> list[BaselineEntry]:
    """The candidates that apply to the reproducer, and make the reduced case agree."""
    pair.ignore(base.ignored)
    case, entry = problem.reduced, problem.entry
    aspects = sorted({each.aspect for each in find_differences(*pair.run([case])[0])})
    if not aspects:
        return []
    candidates = list(_list_candidates(pair, problem))
    if ASPECTS.keys() >= set(aspects):
        candidates.append(replace(entry, ignore=aspects))
    verified = verify_exclusions(pair, candidates)
    candidates = [each for each, kept in zip(candidates, verified, strict=True) if each == kept]
    edits = [each for each in candidates if not each.ignore]
    cases = [restrict_cases(pair, [case], _extend(base, each))[0].case for each in edits]
    traces = pair.run(cases) if cases else []
    working = [each for each, (one, other) in zip(edits, traces, strict=True) if one == other]
    for each in candidates:
        if each.ignore:
            pair.ignore(_extend(base, each).ignored)
            working += [each for one, other in pair.run([case]) if one == other]
    return working


def _list_candidates(pair: Pair, problem: Problem) -> Iterator[BaselineEntry]:
    operations = find_operations(pair.narrator, [problem.reduced], with_errors=True)[0]
    conditions = dict.fromkeys(each for found in operations for each in _list_conditions(found))
    yield from (replace(problem.entry, stop_before=[condition]) for condition in conditions)
    for name in sorted(extract_constructs(problem.reduced.source)):
        yield replace(problem.entry, disable=[name])


def _list_conditions(operation: Operation) -> Iterator[StopCondition]:
    """All that match it."""
    if operation.name == ERROR:
        general = _PARTICULARS.sub("*", operation.state).rstrip("* ")
        yield StopCondition(error=general)
        yield StopCondition(error=_KIND_WORDS.sub("*", general))
        return
    values = {"operation": operation.name, "kind": operation.kind, "state": operation.state}
    keys = [key for key, value in values.items() if value]
    for size in range(len(keys), 0, -1):
        for chosen in combinations(keys, size):
            yield msgspec.convert({key: values[key] for key in chosen}, StopCondition)


def _measure_cost(pair: Pair, candidate: BaselineEntry) -> float:
    """About the share of generated lines that it removes."""
    if candidate.ignore:
        return _OBSERVATION_COST * len(candidate.ignore)
    sample = _samples.get(pair.features) or _samples.setdefault(pair.features, _survey_cases(pair))
    removed = [
        {line for name in candidate.disable for line in each.construct_lines.get(name, ())}
        | {
            operation.line
            for condition in candidate.stop_conditions
            for operation in each.operations
            if matches_operation(condition, operation)
        }
        for each in sample
    ]
    line_share = sum(map(len, removed)) / sum(each.line_count for each in sample)
    # One statement can be all that a case is about, so each altered case counts too.
    return line_share + sum(map(bool, removed)) / len(sample) / 10


def _survey_cases(pair: Pair) -> list[_SurveyedCase]:
    cases = grammar_for(pair.features).seeded(0, range(0, 16 * _SAMPLE_CASES, 16))
    all_operations = find_operations(pair.narrator, cases, with_errors=True)
    sample = []
    for case, operations in zip(cases, all_operations, strict=True):
        lines: dict[str, set[int]] = {}
        for name, statement in find_constructs(parse_source(case.source)):
            span = range(statement.lineno, (statement.end_lineno or 0) + 1)
            lines.setdefault(name, set()).update(span)
        sample.append(_SurveyedCase(case.source.count("\n"), lines, operations))
    return sample


def _score(pair: Pair, candidate: BaselineEntry, problem: Problem, base: Exclusions) -> float:
    """The share of the examples that lose their first symptom."""
    if not (examples := problem.examples):
        return 0
    restricted = restrict_cases(pair, [each.case for each in examples], _extend(base, candidate))
    traces = pair.run([each.case for each in restricted])
    fixed_count = 0
    for example, after in zip(examples, traces, strict=True):
        symptom = find_differences(example.oracle_trace, example.target_trace)[0].symptom
        fixed_count += all(each.symptom != symptom for each in find_differences(*after))
    return fixed_count / len(examples)


def _extend(base: Exclusions, candidate: BaselineEntry) -> Exclusions:
    extra = Exclusions.collect([candidate])
    return Exclusions(
        base.disabled | extra.disabled,
        base.stop_conditions | extra.stop_conditions,
        base.hazards | extra.hazards,
        base.ignored | extra.ignored,
    )
