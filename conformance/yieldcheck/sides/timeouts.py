"""A side's time limits, which follow its measured start and speed."""

from dataclasses import dataclass

from yieldcheck.model import limits
from yieldcheck.model.case import Case

_START_MARGIN = 5  # times the measured start
_COMPILE_SECONDS_PER_CHARACTER = 1e-4  # several hundred times CPython's
_FULL_TIMEOUT_PERIOD = 32  # hangs
_SLOWEST_CASE_MARGIN = 10
# The share of the full timeout that a side gets once it has hung, by `Case.probed`.
_REDUCED_SHARE = {True: 0.1, False: 0.4}


@dataclass
class Timeouts:
    scale: float = 1.0
    """The user's `timeout_scale`."""
    start_seconds: float = 0.0
    """How long an empty script takes."""
    slowdown: float = 1.0
    """Above 1 for a side that runs generators too slowly for the usual limits."""
    hang_count: int = 0
    slowest_case_seconds: float = 0.0

    def get_script_timeout(self, work_seconds: float = limits.SCRIPT_SECONDS) -> float:
        return (_START_MARGIN * self.start_seconds + work_seconds * self.slowdown) * self.scale

    def get_start_timeout(self, character_count: int) -> float:
        """Until a batch script of this size has been compiled and has begun."""
        compiling = character_count * _COMPILE_SECONDS_PER_CHARACTER
        return self.get_script_timeout(limits.SCRIPT_SECONDS + compiling)

    def get_case_timeout(self, case: Case, case_seconds: float) -> float:
        """A side that keeps hanging gets less, though always far more than any case has needed."""
        factor = self.slowdown * self.scale
        # A plain case may import, which is as slow as starting.
        full = case_seconds * factor + (0 if case.probed else self.get_script_timeout(0))
        # Now and then it is the full time again, so that a case which is only slow can show it.
        if not self.hang_count % _FULL_TIMEOUT_PERIOD:
            return full
        reduced = _REDUCED_SHARE[case.probed] * max(full, limits.CASE_SECONDS * factor)
        return min(full, max(reduced, _SLOWEST_CASE_MARGIN * self.slowest_case_seconds))
