"""The one place where users' text is escaped for display. Each format then adds its own quoting."""

import re

LINE = 300
"""The maximum length displayed of a title, a name or a message."""
BLOCK = 20_000
"""The same for a program or what it printed."""

_UNUSUAL = re.compile(r"[^\n\t -~]")


def printable(text: str, limit: int = BLOCK) -> str:
    """`text` cut at `limit`, with escapes for all that has no glyph but newlines and tabs.

    That covers terminal controls, lone surrogates, marks that reorder text, and all that XML bans.
    """
    escaped = _UNUSUAL.sub(_escape_character, text[:limit])
    return escaped if len(text) <= limit else f"{escaped}… ({len(text) - limit:,} more characters)"


def printable_line(text: str, limit: int = LINE) -> str:
    return printable(text, limit).replace("\n", " ")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def _escape_character(match: re.Match[str]) -> str:
    character = match[0]
    return character if character.isprintable() else ascii(character)[1:-1]
