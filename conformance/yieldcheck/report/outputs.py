"""Two sides' outputs as rows to set side by side, around their first difference."""

import re
from typing import NamedTuple

from yieldcheck.report.text import printable
from yieldcheck.stepping.alignment import align_sequences, count_common_prefix

_LINES_BEFORE = 12
_LINES_FROM = 60
_CHARACTERS = 300  # before, in and after the part of a line that differs
_WORD = re.compile(r"\w{1,40}|\W")


class Cell(NamedTuple):
    before: str
    changed: str = ""
    after: str = ""


class Row(NamedTuple):
    oracle: Cell | None
    """None where the side has no such line."""
    target: Cell | None
    differs: bool


class SideBySide(NamedTuple):
    skipped_before: int
    rows: list[Row]
    skipped_after: int


def align_outputs(oracle: str, target: str) -> SideBySide:
    if all(text.endswith("\n") for text in (oracle, target) if text):
        left, right = oracle.split("\n")[:-1], target.split("\n")[:-1]
    else:
        left, right = (text.split("\n") if text else [] for text in (oracle, target))
    first = 0 if left == right else count_common_prefix(left, right)
    start, end = max(0, first - _LINES_BEFORE), first + _LINES_FROM
    skipped_after = max(0, len(left) - end, len(right) - end)
    left, right = left[start:end], right[start:end]
    pairs = [
        (None if a is None else left[a], None if b is None else right[b])
        for a, b in align_sequences(left, right)
    ]
    rows = [Row(_make_cell(a, b), _make_cell(b, a), a != b) for a, b in pairs]
    return SideBySide(start, rows, skipped_after)


def _make_cell(line: str | None, other: str | None) -> Cell | None:
    if line is None:
        return None
    if other is None or line == other:
        return Cell(printable(line, _CHARACTERS))
    words, others = _WORD.findall(line), _WORD.findall(other)
    start = count_common_prefix(words, others)
    end = len(words) - count_common_prefix(words[start:][::-1], others[start:][::-1])
    before, changed, after = map("".join, (words[:start], words[start:end], words[end:]))
    if len(before) > _CHARACTERS:
        before = "…" + before[-_CHARACTERS // 2 :]
    return Cell(*(printable(part, _CHARACTERS) for part in (before, changed, after)))
