"""Markdown in which users' text stays text."""

import re
from collections.abc import Iterable

from yieldcheck.report.text import BLOCK, LINE, printable, printable_line

# With the characters of mentions, references, mathematics and bare links, which GitHub acts on.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= )")
_URL = re.compile(r"https?://[!#-;=?-~]+")


def escape_inline(text: str, limit: int = LINE) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable_line(text, limit).strip())


def format_paragraph(text: str) -> str:
    return escape_inline(text, BLOCK) + "\n"


def format_link(url: str) -> str:
    return f"<{url}>" if _URL.fullmatch(url) else escape_inline(url)


def format_code_block(text: str, language: str = "text", limit: int = BLOCK) -> str:
    content = printable(text, limit).removesuffix("\n")
    fence = "`" * max([3, *(len(backticks) + 1 for backticks in re.findall("`+", content))])
    return f"{fence}{language}\n{content}\n{fence}\n"


def format_table(header: list[str], rows: Iterable[list[str]]) -> list[str]:
    """One string for each line, so that a table can be truncated."""
    lines = [
        [*map(escape_inline, header)],
        ["---"] * len(header),
        *([*map(escape_inline, row)] for row in rows),
    ]
    return [*(f"| {' | '.join(cells)} |" for cells in lines), ""]
