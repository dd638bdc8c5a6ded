"""Keeps cases away from known bugs before they run. What remains is compared with `==`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from yieldcheck.baseline.schema import BaselineEntry, StopCondition
from yieldcheck.compare.operations import ERROR, Operation, find_operations
from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.deletion import (
    count_steps,
    delete_constructs,
    delete_lines,
    truncate_before,
)

_MAX_ROUNDS = 4  # a deletion can put a later step in an excluded state; the last round truncates
_EMPTY_CASE = Case("", "")


class Exclusions(NamedTuple):
    """Each with the id of its entry."""

    disabled: dict[str, str]
    stop_conditions: dict[StopCondition, str]
    hazards: dict[str, str]
    ignored: dict[str, str]

    @classmethod
    def collect(cls, entries: Iterable[BaselineEntry]) -> Exclusions:
        exclusions = cls({}, {}, {}, {})
        for entry in entries:
            exclusions.disabled.update(dict.fromkeys(entry.disable, entry.id))
            exclusions.ignored.update(dict.fromkeys(entry.ignore, entry.id))
            for condition in entry.stop_conditions:
                if condition.hazard:
                    exclusions.hazards[condition.hazard] = entry.id
                else:
                    exclusions.stop_conditions[condition] = entry.id
        return exclusions


@dataclass
class RestrictedCase:
    case: Case
    removed_steps: Counter[str] = field(default_factory=Counter)
    """By the id of each entry that altered the case."""
    reference_trace: Trace | None = None
    """Its trace on the VM, if looking for hazards gave one."""

    def replace_case(self, case: Case, entry_ids: Sequence[str]) -> None:
        removed = count_steps(self.case.driver) - count_steps(case.driver)
        for index, entry_id in enumerate(entry_ids):
            self.removed_steps[entry_id] += (removed + index) // len(entry_ids)
        self.case, self.reference_trace = case, None


def restrict_cases(
    pair: Pair, cases: Sequence[Case], exclusions: Exclusions, max_rounds: int = _MAX_ROUNDS
) -> list[RestrictedCase]:
    """Also makes `pair` leave out the ignored observations."""
    pair.ignore(exclusions.ignored)
    restricted = [RestrictedCase(case) for case in cases]
    if disabled := frozenset(exclusions.disabled):
        for each in restricted:
            _delete_disabled(each, disabled, exclusions)
    unchecked = restricted if exclusions.stop_conditions or exclusions.hazards else []
    for round_index in range(1, max_rounds + 1):
        if not unchecked:
            break
        violations = _find_violations(pair, unchecked, exclusions)
        offending = [
            (each, found) for each, found in zip(unchecked, violations, strict=True) if found
        ]
        for each, found in offending:
            program, driver = each.case.program, each.case.driver
            lines = [line - program.count("\n") for line in found]
            if round_index < max_rounds:
                driver = delete_lines(driver, lines)
            else:
                driver = truncate_before(driver, min(lines))
            case = Case(program, driver) if driver else _EMPTY_CASE
            each.replace_case(case, list(found.values()))
            if disabled:
                _delete_disabled(each, disabled, exclusions)
        unchecked = [each for each, _ in offending]
    return restricted


def matches_operation(condition: StopCondition, operation: Operation) -> bool:
    if condition.error and operation.name == ERROR:
        return bool(re.match(re.escape(condition.error).replace(r"\*", ".*"), operation.state))
    return (
        not (condition.error or condition.hazard or operation.name == ERROR)
        and condition.operation in (None, operation.name)
        and condition.kind in (None, operation.kind)
        and condition.state in (None, operation.state)
    )


def describe_exclusions(entry: BaselineEntry) -> str:
    conditions = (" ".join(msgspec.to_builtins(each).values()) for each in entry.stop_conditions)
    parts = {"disable": entry.disable, "stop before": list(conditions), "ignore": entry.ignore}
    return "; ".join(f"{verb} {', '.join(names)}" for verb, names in parts.items() if names)


def _delete_disabled(
    each: RestrictedCase, disabled: frozenset[str], exclusions: Exclusions
) -> None:
    program, in_program = delete_constructs(each.case.program, disabled)
    driver, in_driver = delete_constructs(each.case.driver, disabled, each.case.program)
    if names := sorted(in_program | in_driver):
        case = _EMPTY_CASE if program is None or driver is None else Case(program, driver)
        responsible = names if case is _EMPTY_CASE else sorted(in_driver) or names
        each.replace_case(case, [exclusions.disabled[name] for name in responsible])
        each.removed_steps.update({exclusions.disabled[name]: 0 for name in names})


def _find_violations(
    pair: Pair, restricted: Sequence[RestrictedCase], exclusions: Exclusions
) -> list[dict[int, str]]:
    """For each case, the lines at which it meets an exclusion, with the id of that entry."""
    cases = [each.case for each in restricted]
    violations: list[dict[int, str]] = [{} for _ in cases]
    if exclusions.stop_conditions:
        owners: dict[tuple[str, str, str], str] = {}
        with_errors = any(condition.error for condition in exclusions.stop_conditions)
        all_operations = find_operations(pair.narrator, cases, with_errors=with_errors)
        for found, operations in zip(violations, all_operations, strict=True):
            for operation in operations:
                if (key := operation[:3]) not in owners:
                    conditions = exclusions.stop_conditions.items()
                    matching = (
                        id_ for each, id_ in conditions if matches_operation(each, operation)
                    )
                    owners[key] = next(matching, "")
                if owners[key]:
                    found[operation.line] = owners[key]
    if exclusions.hazards:
        runs = pair.reference.run_with_hazards(cases)
        for each, found, (trace, hazards) in zip(restricted, violations, runs, strict=True):
            each.reference_trace = trace
            for hazard in hazards.keys() & exclusions.hazards.keys():
                found[hazards[hazard]] = exclusions.hazards[hazard]
    return violations
