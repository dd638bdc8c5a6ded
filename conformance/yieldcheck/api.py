"""Compare two implementations from your own code. `yieldcheck.strategies` makes cases for it."""

import math
from dataclasses import dataclass

from yieldcheck.compare.differences import Difference, find_differences
from yieldcheck.model.case import Case
from yieldcheck.model.divergence import CaseDivergence
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.trace import get_failure
from yieldcheck.sides.pair import Pair
from yieldcheck.triage.diagnosis import diagnose

__all__ = ["Case", "Comparison", "Difference", "Pair", "YieldcheckError", "compare"]


@dataclass(frozen=True)
class Comparison:
    """How one case ran on both sides. A trace has one event on each line."""

    pair: Pair
    case: Case
    oracle_trace: str
    target_trace: str

    @property
    def agrees(self) -> bool:
        return self.oracle_trace == self.target_trace

    @property
    def differences(self) -> list[Difference]:
        return find_differences(self.oracle_trace, self.target_trace)

    def assert_agrees(self) -> None:
        """Raises AssertionError, with the case and where its traces differ."""
        __tracebackhide__ = True  # for pytest
        if not self.agrees:
            raise AssertionError(str(self))

    def reproducer(self) -> str | None:
        """A generated case reduced to a standalone script. None unless that is seen to differ."""
        if self.agrees or not self.case.probed:
            return None
        divergence = CaseDivergence(self.case, self.oracle_trace, self.target_trace)
        (diagnosis,) = diagnose(self.pair, [divergence], math.inf)
        return diagnosis.finding.source if diagnosis else None

    def __str__(self) -> str:
        divergence = CaseDivergence(self.case, self.oracle_trace, self.target_trace)
        return divergence.describe(*(info.label for info in self.pair.infos))


def compare(pair: Pair, case: Case | str) -> Comparison:
    """Run a case on both sides. A string is a plain script, judged by what it prints.

    Raises YieldcheckError if neither side can run it, since that is no agreement.
    """
    case = Case.script(case) if isinstance(case, str) else case
    ((expected, actual),) = pair.run([case])
    if expected == actual and (failure := get_failure(expected)):
        raise YieldcheckError(f"the case runs on neither side ({failure}):\n\n{case.source}")
    return Comparison(pair, case, expected, actual)
