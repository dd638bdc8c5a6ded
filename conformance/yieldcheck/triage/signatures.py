"""What can be said of a divergence without reducing it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from yieldcheck.compare.constructs import extract_constructs
from yieldcheck.compare.differences import FLOW, Difference, find_differences
from yieldcheck.compare.operations import Operation, find_operations
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.trace import FAILURES, Trace, get_failure
from yieldcheck.sides.pair import Pair

# The interpreter raises these when a case breaks one of its rules, which is a cause of its own.
_RULE_ERRORS = {
    "TypeError()": "type-error",
    "RuntimeError()": "runtime-error",
    "UnboundLocalError()": "unbound-local",
}


class Signature(NamedTuple):
    symptom: str
    operation: str
    """The last one before the difference, as in "throw generator finished"."""
    needs: frozenset[str]
    """The case's constructs, and its operations before the difference, needed or not."""

    @property
    def group(self) -> tuple[str, str]:
        return self.symptom, self.operation


def sign_divergences(pair: Pair, divergences: Sequence[CaseDivergence]) -> list[Signature]:
    narrated = [each.case for each in divergences if can_narrate(each.case, each.oracle_trace)]
    operations = dict(zip(narrated, find_operations(pair.narrator, narrated), strict=True))
    signatures = []
    for case, oracle_trace, target_trace in divergences:
        difference = choose_difference(find_differences(oracle_trace, target_trace))
        earlier = select_operations(operations.get(case, ()), difference)
        last = " ".join(earlier[-1][:3]) if earlier and difference.aspect not in FAILURES else ""
        needs = extract_needs(case, oracle_trace, earlier)
        signatures.append(Signature(difference.symptom, last.strip(), needs))
    return signatures


def can_narrate(case: Case, oracle_trace: Trace) -> bool:
    return case.probed and not get_failure(oracle_trace)


def choose_difference(differences: Sequence[Difference]) -> Difference:
    """The first wrong result, which a wrong detail must not hide, or else the first detail."""
    return next((each for each in differences if each.aspect == FLOW), differences[0])


def select_operations(operations: Iterable[Operation], difference: Difference) -> list[Operation]:
    """Those that may have caused `difference`."""
    if difference.aspect in FAILURES:
        return list(operations)
    return [each for each in operations if each.event_index <= difference.event_index]


def extract_needs(
    case: Case, oracle_trace: Trace, operations: Iterable[Operation]
) -> frozenset[str]:
    """The case's constructs, the rules that it breaks, and each operation as `name:state`."""
    needs = {*_extract_cached(case.program), *_extract_cached(case.driver)}
    needs.update(need for error, need in _RULE_ERRORS.items() if error in oracle_trace)
    for operation in operations:
        name = operation.name.removeprefix("a")  # a fault in all three kinds is one finding
        state = operation.state.replace("delegating", "suspended") or operation.kind
        if name != "next" or state in ("finished", "running"):
            needs.add(f"{name}:{state}")
    return frozenset(needs)


@lru_cache(maxsize=512)
def _extract_cached(source: str) -> frozenset[str]:
    try:
        return extract_constructs(source)
    except SyntaxError:  # the case tests a refusal, or the oracle is newer than the host
        return frozenset()
