"""Runs an instrumented script on two sides, and aligns their steps."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from yieldcheck.compare.masking import mask_result
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.sides.script_result import ScriptResult, find_exception_name
from yieldcheck.sides.side import Side
from yieldcheck.stepping.alignment import align_sequences
from yieldcheck.stepping.instrument import END, Instrumented, instrument_script
from yieldcheck.stepping.launcher import generate_launchers
from yieldcheck.stepping.parsing import Recording, Step, parse_recording, strip_steps
from yieldcheck.stepping.values import ValueFormatter


def record(
    source: str,
    oracle: Side,
    target: Side,
    path: Path | None = None,
    outputs: Sequence[str] | None = None,
) -> dict[str, Any]:
    """The recording of a plain script. It is empty when there is nothing to step through.

    "oracle" and "target" are each a Recording or None, and each of "rows" pairs two of their steps.
    A user's script should come with its `path`, and then runs as if from there. `outputs`, each
    side's `mask_result` for `source`, saves the run that the recording is checked against.
    """
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        script = instrument_script(source)
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return {}
    first, second = (
        _record_side(side, source, script, path, output)
        for side, output in zip((oracle, target), outputs or (None, None), strict=True)
    )
    if not (first or second):
        return {}
    rows = _align_steps(first["steps"] if first else [], second["steps"] if second else [])
    return {
        "oracle": first,
        "target": second,
        "rows": rows,
        "difference": _find_first_difference(first, second, rows) if first and second else None,
        "driver_lines": script.driver_lines,
    }


def _record_side(
    side: Side, source: str, script: Instrumented, path: Path | None, expected_text: str | None
) -> Recording | None:
    """The first recording in which the script behaves as it does unrecorded, or else the first."""
    if side.builds:
        return None
    run_original = cache(lambda: side.run_file(path) if path else side.run_source(source))
    fallback = None
    with suppress(YieldcheckError, ValueError, SyntaxError):  # no verdict needs a recording
        for launcher in generate_launchers(script.source, side.features, path):
            raw = side.run_source(launcher)
            result = raw._replace(output=strip_steps(raw.output))
            formatter = ValueFormatter(script.tree, source, result.output)
            recording = parse_recording(raw.output, _describe_ending(result), formatter)
            if not any(step["line"] for step in recording["steps"]):
                if raw.ending == "hang" or not raw.ending:
                    break  # another launcher would do no better
                continue
            is_expected = recording["ending"] == "stopped" or mask_result(result) == expected_text
            if is_expected or _has_same_behaviour(result, run_original()):
                return recording
            recording["disturbed"] = True
            fallback = fallback or recording
    return fallback


def _describe_ending(result: ScriptResult) -> str:
    """An exception's message is omitted, since it may hold a secret."""
    name = find_exception_name(result.errors) if result.ending == "exit status 1" else ""
    return f"uncaught {name}" if name else result.ending


def _has_same_behaviour(result: ScriptResult, original: ScriptResult) -> bool:
    # What a crash leaves of a script's output depends on when it was last flushed.
    has_same_output = original.output == result.output or result.ending.startswith("crash")
    return has_same_output and original.ending == result.ending


def _align_steps(first: list[Step], second: list[Step]) -> list[list[int]]:
    """Pairs of indexes. A side stays at its next step while the other runs extra lines."""
    pairs = align_sequences([step["line"] for step in first], [step["line"] for step in second])
    rows = [[len(first) - 1, len(second) - 1]]
    for one, other in reversed(pairs):
        rows.append([rows[-1][0] if one is None else one, rows[-1][1] if other is None else other])
    return rows[:0:-1]


def _find_first_difference(
    first: Recording, second: Recording, rows: list[list[int]]
) -> int | None:
    """The first row at which the sides are on different lines or have printed differently."""
    endings = first["ending"], second["ending"]
    for index, (one, other) in enumerate(rows):
        a, b = first["steps"][one], second["steps"][other]
        is_at_end = a["line"] == END, b["line"] == END
        if (True, "stopped") in zip(is_at_end, endings, strict=True):
            return None
        if (a["line"], a["output"]) != (b["line"], b["output"]):
            return index
    return None if endings[0] == endings[1] else len(rows) - 1
