"""Where two traces differ.

A trace is a flow of events (what ran, what each step gave or raised), each followed by details
(exception chains, frame attributes). A wrong detail derails nothing, so comparison goes on past
it, and a shallow difference does not hide a deep one.
"""

import re
from difflib import SequenceMatcher
from hashlib import sha256
from itertools import zip_longest
from typing import Final, NamedTuple

from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.trace import FAILURES, get_failure

FLOW: Final = "flow"
NOTHING: Final = "nothing"
RUNS: Final = "runs"
ADDRESS: Final = re.compile(r" at (?:0x)?[0-9a-f]{6,}")
_MAX_ALIGNED_LINES: Final = 1000  # aligning takes quadratic time or worse

# A hook fires when it will, and a frame may be absent: these do not tell what code ran.
_HOOK_ASPECTS: Final = frozenset(
    a.name for a in ASPECTS.values() if a.group in ("unraisable", "warning")
)
_FRAME_ASPECTS: Final = frozenset(a.name for a in ASPECTS.values() if a.group == "frame")
_PROTOCOL_ERRORS: Final = ("StopIteration", "StopAsyncIteration", "GeneratorExit")
_PROGRAM_ERROR: Final = re.compile(r"(KeyError|BaseException|Error\d|Broken\d)\(|\w+\([^)]")
_NUMBERS_AND_NAMES: Final = re.compile(r"\d+|\\?'\w+\\?'")


class Difference(NamedTuple):
    aspect: str
    """FLOW, one of FAILURES, or the name of an aspect."""
    expected: str
    actual: str
    event_index: int
    """How many of the oracle's events come before it."""

    @property
    def last_event_index(self) -> int:
        """Of the oracle's events that it needs. A spurious hook call precedes its step's event."""
        return self.event_index + (self.expected == NOTHING and self.aspect != FLOW)

    @property
    def symptom(self) -> str:
        """The difference with this case's own values left out."""
        if self.aspect in FAILURES:
            return f"{self.aspect}: {self.expected} -> {self.actual}"
        if self.aspect == FLOW:
            return f"{FLOW}: {get_event_shape(self.expected)} -> {get_event_shape(self.actual)}"
        shape = _get_wording_shape if ASPECTS[self.aspect].kind == "wording" else _get_value_shape
        return f"{get_aspect_family(self.aspect)}: {shape(self.expected)} -> {shape(self.actual)}"


def get_aspect_family(aspect: str) -> str:
    """A coroutine's or async generator's attribute goes by the generator's name for it."""
    if aspect.startswith(("cr_", "ag_")) and aspect != "cr_origin":
        return "gi_" + aspect[3:].replace("await", "yieldfrom")
    return aspect


def find_differences(oracle: str, target: str) -> list[Difference]:
    """In order: each symptom once, as far as the two sides stay in step."""
    if oracle == target:
        return []
    oracle_failure, target_failure = get_failure(oracle), get_failure(target)
    if oracle_failure != target_failure:
        aspect = (target_failure or oracle_failure).partition(" ")[0]
        event_count = (target if target_failure else oracle).count("\n")
        return [Difference(aspect, oracle_failure or RUNS, target_failure or RUNS, event_count)]
    oracle_items, target_items = _split_segments(oracle), _split_segments(target)
    found: list[Difference] = []
    event_index = -1
    for number in range(min(len(oracle_items), len(target_items))):
        expected_events, actual_events = oracle_items[number], target_items[number]
        expected, actual = expected_events[0], actual_events[0]
        if expected != actual:
            found.append(Difference(FLOW, expected, actual, event_index))
            # If both raised or both gave a value, the generators are most likely still in step.
            if expected[:6] != actual[:6] or not expected.startswith(("raises", "gives ")):
                break
        elif expected_events != actual_events and not _compare_details(
            expected_events, actual_events, event_index, found
        ):
            following = [trace[number + 1][0] for trace in (oracle_items, target_items)]
            if following[0] == following[1]:  # only an observation tells that other code ran
                expected_ran = len(expected_events) > len(actual_events)
                events = ("log", following[1]) if expected_ran else (following[0], "log")
                found.append(Difference(FLOW, events[0], events[1], event_index + 1))
                break
        event_index += len(expected_events)
    if not found:
        return [_find_reordered_event(oracle, target)]
    return list({difference.symptom: difference for difference in reversed(found)}.values())[::-1]


def _find_reordered_event(oracle: str, target: str) -> Difference:
    """Both made the same observations, but one came at another moment, as a hook's can."""
    pairs = enumerate(zip_longest(oracle.split("\n"), target.split("\n"), fillvalue=NOTHING))
    event_index, (expected, actual) = next(each for each in pairs if each[1][0] != each[1][1])
    oracle_aspect, _, oracle_value = expected.partition(" ")
    target_aspect, _, target_value = actual.partition(" ")
    if target_aspect in _HOOK_ASPECTS:
        return Difference(target_aspect, NOTHING, target_value, event_index)
    if oracle_aspect in ASPECTS:
        return Difference(oracle_aspect, oracle_value, NOTHING, event_index)
    return Difference(FLOW, expected, actual, event_index)


def printed_difference(oracle: str, target: str) -> list[str]:
    """For plain scripts: each line that only the oracle (-) or only the target (+) printed."""
    oracle_items, target_items = oracle.split("\n"), target.split("\n")
    if max(len(oracle_items), len(target_items)) > _MAX_ALIGNED_LINES:
        return _summarize_long_difference(oracle_items, target_items)
    lines: list[str] = []
    for change, start, stop, target_start, target_stop in SequenceMatcher(
        None, oracle_items, target_items
    ).get_opcodes():
        if change != "equal":
            lines += [f"{start + 1}- {line}" for line in oracle_items[start:stop]]
            lines += [
                f"{target_start + 1}+ {line}" for line in target_items[target_start:target_stop]
            ]
    return lines


def _summarize_long_difference(oracle_items: list[str], target_items: list[str]) -> list[str]:
    """Line by line. After the first few, a digest stands for the rest."""
    lines = [
        f"{number}{mark} {line}"
        for number, pair in enumerate(zip_longest(oracle_items, target_items), 1)
        if pair[0] != pair[1]
        for mark, line in (("-", pair[0]), ("+", pair[1]))
        if line is not None
    ]
    digest = sha256(repr(lines).encode()).hexdigest()[:12]
    return [*lines[:20], f"{len(lines)} lines in all, with the digest {digest}"]


def printed_text(trace: str) -> str:
    """A plain script's trace as `ScriptResult.text` would give it."""
    events = trace.split("\n") if trace else []
    return "".join(
        [f"{event[7:]}\n" if event.startswith("output ") else f"[{event}]\n" for event in events]
    )


def get_event_shape(event: str) -> str:
    kind, _, value = event.partition(" ")
    if kind not in ("raises", "uncaught"):
        return kind
    name = value.partition("(")[0]
    return "raises " + (
        name if name in _PROTOCOL_ERRORS or not _PROGRAM_ERROR.match(value) else "its error"
    )


def _get_value_shape(value: str) -> str:
    if value in ("None", "[]", "{}", "[None, False]", NOTHING):
        return "none"
    return value if value in ("True", "False") or value.startswith("fails") else "some"


def _get_wording_shape(value: str) -> str:
    return _NUMBERS_AND_NAMES.sub("_", value) if " " in value and value.count("'") < 3 else value


def _split_segments(trace: str) -> list[list[str]]:
    """Each flow event with its details, between an empty one and NOTHING."""
    segments = [[""]]
    for event in trace.split("\n") if trace else []:
        if event.partition(" ")[0] in ASPECTS:
            segments[-1].append(event)
        else:
            segments.append([event])
    segments.append([NOTHING])
    return segments


def _compare_details(
    oracle_items: list[str], target_items: list[str], event_index: int, found: list[Difference]
) -> bool:
    """Add the details that differ. False if the sides did not make the same observations."""
    expected, actual = _group_by_aspect(oracle_items), _group_by_aspect(target_items)
    aspects = list(dict.fromkeys([*expected, *actual]))
    unequal = {name for name in aspects if len(expected.get(name, [])) != len(actual.get(name, []))}
    if unequal - _HOOK_ASPECTS - _FRAME_ASPECTS:
        return False
    frames_pair_up = [value for _, value in expected.get("gi_frame", [])] == [
        value for _, value in actual.get("gi_frame", [])
    ]
    for name in aspects:
        if name in _FRAME_ASPECTS and not frames_pair_up:
            continue
        if ASPECTS[name].kind == "wording" and unequal & _HOOK_ASPECTS:
            continue  # the missing call is reported, and its wording would only repeat that
        padding = [(len(oracle_items) - 1, NOTHING)] * (name in unequal)
        for (offset, value), (_, other) in zip(
            expected.get(name, []) + padding, actual.get(name, []) + padding, strict=False
        ):
            if value != other:
                found.append(Difference(name, value, other, event_index + offset))
                break
    return True


def _group_by_aspect(segment: list[str]) -> dict[str, list[tuple[int, str]]]:
    values: dict[str, list[tuple[int, str]]] = {}
    for offset in range(1, len(segment)):
        name, _, value = segment[offset].partition(" ")
        values.setdefault(name, []).append((offset, value))
    return values
