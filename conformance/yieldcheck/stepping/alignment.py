"""Aligns two sides' sequences of steps or output lines."""

from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest


def count_common_prefix(one: Sequence[object], other: Sequence[object]) -> int:
    """How many items they share before the first difference."""
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def align_sequences(
    one: Sequence[Hashable], other: Sequence[Hashable]
) -> list[tuple[int | None, int | None]]:
    """Pairs of indexes, with None where a side has nothing to set against the other's item."""
    # Difflib could pair different iterations of a loop even before the first difference.
    prefix_length = count_common_prefix(one, other)
    pairs: list[tuple[int | None, int | None]] = [(index, index) for index in range(prefix_length)]
    matcher = SequenceMatcher(None, one[prefix_length:], other[prefix_length:], autojunk=False)
    for _, a, a_end, b, b_end in matcher.get_opcodes():
        pairs += zip_longest(
            range(prefix_length + a, prefix_length + a_end),
            range(prefix_length + b, prefix_length + b_end),
        )
    return pairs
