"""The comment that opens a reproducer: its title, and what each side prints."""

from itertools import zip_longest

from yieldcheck.model.side_info import SideInfo

BLANK_HEADER = "#\n#\n#\n"
"""A placeholder while the outputs are not yet known, so that line numbers in them stay true."""
HEADER_LINE_COUNT = BLANK_HEADER.count("\n")

_MAX_WIDTH = 200


def find_first_differing_line(expected: str, actual: str) -> int:
    pairs = enumerate(zip_longest(expected.splitlines(), actual.splitlines()))
    return next((index for index, (first, second) in pairs if first != second), 0)


def format_header(title: str, sides: tuple[SideInfo, SideInfo], outputs: tuple[str, str]) -> str:
    """As many lines as BLANK_HEADER. A long output starts just before the difference."""
    fits = all(len(output) + 2 * output.count("\n") <= _MAX_WIDTH for output in outputs)
    skipped = 0 if fits else max(0, find_first_differing_line(*outputs) - 1)
    lines = [title]
    for role, side, output in zip(("oracle", "target"), sides, outputs, strict=True):
        text = " | ".join(["..."] * bool(skipped) + output.splitlines()[skipped:]) or "(nothing)"
        ellipsis = "..." * (len(text) > _MAX_WIDTH)
        lines.append(f"{side.label}, the {role}, prints: {text[:_MAX_WIDTH]}{ellipsis}")
    header = "".join(f"# {line if line.isprintable() else ascii(line)[1:-1]}\n" for line in lines)
    # An `=` or `:` after "coding" in the first two lines would declare an encoding.
    return header.replace("coding:", "coding :").replace("coding=", "coding =")


def strip_header(source: str) -> str:
    return source.split("\n", HEADER_LINE_COUNT)[-1]
