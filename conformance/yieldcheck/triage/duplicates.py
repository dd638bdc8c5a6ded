"""Which reductions need not go on, because their cause has a reproducer or is getting one."""

from collections.abc import Sequence

from yieldcheck.model.run import Finding
from yieldcheck.triage.causes import RELEASE, UNREDUCED, Cause
from yieldcheck.triage.merging import get_cause
from yieldcheck.triage.reduction import Reduction


def find_duplicates(
    reductions: Sequence[Reduction], known: Sequence[Finding]
) -> dict[Reduction, Finding | Reduction]:
    """For each duplicate, the known finding or the simpler reduction that stands for it."""
    originals: list[tuple[Cause, Finding | Reduction]] = [
        (cause, finding)
        for finding in known
        if (cause := get_cause(finding)) and UNREDUCED not in cause.needs
    ]
    causes = {
        each: Cause(each.history[-1].difference.symptom, each.history[-1].needs)
        for each in reductions
        if each.is_minimal
    }
    duplicates: dict[Reduction, Finding | Reduction] = {}
    for reduction in sorted(
        causes,
        key=lambda each: (
            RELEASE in causes[each].needs,
            len(causes[each].conditions),
            len(each.history[-1].case.source),
        ),
    ):
        cause = causes[reduction]
        original = next((each for other, each in originals if _explains(other, cause)), None)
        if original:
            duplicates[reduction] = original
        else:
            originals.append((cause, reduction))
    return duplicates


def _explains(cause: Cause, other: Cause) -> bool:
    """`other` has no site yet, so a cause that is not specific must match it exactly."""
    if (cause.symptom, cause.needs) == (other.symptom, other.needs):
        return True
    return cause._replace(site="unknown").covers(other)
