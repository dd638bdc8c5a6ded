"""Finds the programs and drivers that a side does not compile, so that the rest are one batch."""

import time
from collections.abc import Callable, Sequence

from yieldcheck.model.case import Case
from yieldcheck.model.trace import Trace
from yieldcheck.sides.batch_script import split_case
from yieldcheck.sides.protocol import Attempt

_MAX_KNOWN_PARTS = 20_000


class RefusalFinder:
    def __init__(self, compile_parts: Callable[[Sequence[str]], Attempt]) -> None:
        """`compile_parts` starts a script that holds these sources and runs none of them."""
        self._compile_parts = compile_parts
        self._refusals: dict[str, Trace] = {}
        """By source. Empty for one that compiles."""

    def get_refusal(self, case: Case) -> Trace:
        """The case's trace if it is known to be refused, or ""."""
        program, driver = split_case(case)
        return self._refusals.get(program) or self._refusals.get(driver, "")

    def screen(self, cases: Sequence[Case], suspect: str | None, deadline: float) -> int:
        """Examine cases that did not compile together. Return how many there was time for.

        `suspect` is the source that the error message points at.
        """
        if len(self._refusals) > _MAX_KNOWN_PARTS:
            self._refusals.clear()
        known = self._refusals
        sources = dict.fromkeys(source for case in cases for source in split_case(case))
        pending = [source for source in sources if source not in known]
        size = len(pending) if suspect else len(pending) // 2
        while pending:
            if time.time() > deadline and known.keys() >= {*split_case(cases[0])}:
                break
            group = [suspect] if suspect and suspect in pending else pending[: max(1, size)]
            attempt = self._compile_parts(group)
            if attempt.has_started or len(group) == 1:
                known |= dict.fromkeys(group, attempt.get_refusal())
                pending = [source for source in pending if source not in known]
                size = size if suspect else 2 * len(group)
            elif not attempt.suspect:
                size = len(group) // 2
            suspect = attempt.suspect if len(group) > 1 else None
        is_examined = [known.keys() >= {*split_case(case)} for case in cases]
        return [*is_examined, False].index(False)
