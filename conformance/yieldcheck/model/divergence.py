"""A case on which two sides disagree."""

from difflib import unified_diff
from typing import NamedTuple

from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace


class CaseDivergence(NamedTuple):
    case: Case
    oracle_trace: Trace
    target_trace: Trace

    def describe(self, oracle: str, target: str) -> str:
        """The case and a diff of its traces, given the sides' labels."""
        if self.oracle_trace == self.target_trace:
            return f"{target} agrees with {oracle}"
        traces = self.oracle_trace.split("\n"), self.target_trace.split("\n")
        changes = "\n".join(unified_diff(*traces, oracle, target, lineterm=""))
        return f"{target} differs from {oracle} on this case:\n\n{self.case.source}\n{changes}"
