"""Compares plain scripts, which are judged by what they print and how they end."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from yieldcheck.compare.masking import get_uncaught_name, mask_result
from yieldcheck.model import limits
from yieldcheck.model.trace import FAILURES
from yieldcheck.sides.host import ReferenceVm
from yieldcheck.sides.pair import Pair
from yieldcheck.sides.script_result import ScriptResult
from yieldcheck.sides.side import Side

type RunScript = Callable[[Side], ScriptResult]

# A coin toss passes as deterministic once in 2 ** reruns. A slow script gets the fewest.
_MIN_RERUNS, _MAX_RERUNS, _RERUN_SECONDS = 3, 12, 3.0
_MAX_SLOWDOWN = 30  # of one side over the other, before a script counts as hanging
_ERROR_TAIL_CHARACTERS = 4000
_LIMIT_DESCRIPTIONS = {
    "crash memory limit": f"it uses more than {limits.MEMORY_BYTES >> 20:,} MiB of memory",
    "crash output limit": f"it prints more than {limits.OUTPUT_BYTES >> 20} MiB",
    "hang": f"it does not end within {limits.SCRIPT_SECONDS:g} seconds times --timeout-scale",
}


class Uncomparable(Exception):
    """The script tells nothing about the two sides. The message says why."""


class ScriptComparison(NamedTuple):
    oracle_text: str
    target_text: str
    """Masked. The two are equal exactly if the script passes."""
    oracle_errors: str
    target_errors: str
    """The end of stderr, as it was written."""
    is_flaky: bool
    """Whether the target differs from itself, while the oracle does not."""
    vm_limits: list[str]
    """Descriptions of the VM's documented limits that the script met."""


def compare_script(pair: Pair, run: RunScript) -> ScriptComparison:
    """A script that passes runs once on each side. One that differs must be deterministic."""
    start_time = time.monotonic()
    expected = run(pair.oracle)
    # A compiler's time is mostly its build's, and a hang says nothing about the script's length.
    is_timed = not pair.oracle.builds and expected.ending != "hang"
    with _allow_seconds(pair.target, is_timed * _MAX_SLOWDOWN * (time.monotonic() - start_time)):
        actual = run(pair.target)
        vm_limits = _read_vm_reports(pair)
        oracle_text, target_text = (mask_result(each, pair.builds) for each in (expected, actual))
        is_flaky = False
        if oracle_text == target_text:
            failures = list(dict.fromkeys(map(describe_failure, (expected, actual))))
            if all(failures):
                raise Uncomparable(f"it fails on both sides: {', and '.join(failures)}")
        else:
            require_deterministic(pair.oracle, expected, run)
            is_flaky = not _repeats(pair.target, actual, run)
    tails = [each.errors[-_ERROR_TAIL_CHARACTERS:] for each in (expected, actual)]
    return ScriptComparison(oracle_text, target_text, tails[0], tails[1], is_flaky, vm_limits)


def require_deterministic(side: Side, first: ScriptResult, run: RunScript) -> None:
    """Raise Uncomparable if another run differs from `first`. A crash need not come each time."""
    if not first.ending.startswith(FAILURES) and not _repeats(side, first, run):
        raise Uncomparable(f"it is not deterministic: two runs on {side.info.label} differ")


def describe_failure(result: ScriptResult) -> str:
    """Why the script did not run to its end, or "". Exiting with any status is an end."""
    if result.ending.startswith(("crash", "hang")):
        return _LIMIT_DESCRIPTIONS.get(result.ending, result.ending)
    if result.ending == "refused" or get_uncaught_name(result):
        return result.errors.rpartition("\n")[2] or result.ending
    return ""


def _repeats(side: Side, first: ScriptResult, run: RunScript) -> bool:
    if first.ending == "hang":  # each rerun would take the whole timeout
        return True
    text, start_time = mask_result(first), time.monotonic()
    for rerun in range(_MAX_RERUNS):
        if rerun >= _MIN_RERUNS and time.monotonic() - start_time > _RERUN_SECONDS:
            break
        if mask_result(run(side)) != text:
            return False
    return True


@contextmanager
def _allow_seconds(side: Side, seconds: float) -> Iterator[None]:
    usual = side.script_seconds
    side.script_seconds = max(usual, seconds)
    try:
        yield
    finally:
        side.script_seconds = usual


def _read_vm_reports(pair: Pair) -> list[str]:
    descriptions = []
    for side in pair.sides:
        report = side.last_report if isinstance(side, ReferenceVm) else {}
        if generators := report.get("host_generators"):
            raise Uncomparable(
                "its generators ran on CPython and not on the VM, so CPython would be compared "
                f"with itself: {', '.join(map(str, generators[:5]))}"
            )
        descriptions += [limit["description"] for limit in report.get("limits", [])]
    return list(dict.fromkeys(descriptions))
