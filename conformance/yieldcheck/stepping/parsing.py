"""Turns what an instrumented script printed into a recording."""

import ast
import json
import re
from typing import Any, NotRequired, TypedDict

from yieldcheck.stepping.instrument import END
from yieldcheck.stepping.recorder import MARKER, STOPPED
from yieldcheck.stepping.values import ValueFormatter

# It matches a line that a crash cut short too, because the raw values must never count as output.
_STEP_LINE = re.compile(re.escape(MARKER) + r"(.*\n?)")
_MAX_STEP_OUTPUT = 500  # characters


class Step(TypedDict):
    line: int
    """The statement that is about to run, or END."""
    output: str
    """What was printed since the previous step."""
    stack: NotRequired[list[int]]
    """Indexes into the recording's frames, innermost first. Absent without introspection."""
    lifted: NotRequired[list[int]]
    """The same for generators that are not on the stack."""
    omitted_stack: NotRequired[int]
    """How many frames were over the limit. `omitted_lifted` is the same for `lifted`."""
    omitted_lifted: NotRequired[int]


class Recording(TypedDict):
    steps: list[Step]
    frames: list[dict[str, Any]]
    """Each distinct description of a frame, since most steps change few of them."""
    ending: str
    """Empty, "stopped" at a limit of the recorder, or the script's abnormal end."""
    disturbed: bool
    """Whether recording changed what the script does."""


def strip_steps(printed: str) -> str:
    """The script's own output."""
    return _STEP_LINE.sub("", printed)


def parse_recording(printed: str, ending: str, formatter: ValueFormatter) -> Recording:
    """Raises ValueError or SyntaxError if another thread's output corrupted a step's line."""
    parts = _STEP_LINE.split(printed)
    frame_indexes: dict[str, int] = {}
    steps: list[Step] = []
    for output, text in zip(parts[::2], [*parts[1::2], ""], strict=True):
        line, _, snapshot = (text.strip() if text.endswith("\n") else str(END)).partition(" ")
        if len(output) > _MAX_STEP_OUTPUT:
            output = f"{output[:_MAX_STEP_OUTPUT]}… ({len(output) - _MAX_STEP_OUTPUT:,} more)\n"
        step = Step(line=max(int(line), END), output=output)
        if snapshot:
            _add_snapshot(step, ast.literal_eval(snapshot), frame_indexes, formatter)
        if steps and steps[-1]["line"] == END and step["line"] == END and not output:
            continue  # nothing ran after the end
        steps.append(step)
        if int(line) == STOPPED:
            ending = "stopped"
            break
    frames = [json.loads(frame) for frame in frame_indexes]
    return Recording(steps=steps, frames=frames, ending=ending, disturbed=False)


def _add_snapshot(
    step: Step, snapshot: dict[str, Any], frame_indexes: dict[str, int], formatter: ValueFormatter
) -> None:
    def get_index(frame: dict[str, Any]) -> int:
        if "locals" in frame:
            frame["locals"] = [
                [formatter.format_name(name), formatter.format_value(value)]
                for name, value in frame["locals"]
            ]
        if delegates := frame.pop("delegates", None):
            *frame["via"], frame["delegate"] = delegates
        return frame_indexes.setdefault(json.dumps(frame), len(frame_indexes))

    if step["line"] == END:  # the call that reports it is on no line of the script
        snapshot["stack"] = [frame | {"line": END} for frame in snapshot["stack"]]
    step["stack"] = [get_index(frame) for frame in snapshot["stack"]]
    step["lifted"] = [get_index(frame) for frame in snapshot["lifted"]]
    for key in "omitted_stack", "omitted_lifted":
        if snapshot[key]:
            step[key] = snapshot[key]
