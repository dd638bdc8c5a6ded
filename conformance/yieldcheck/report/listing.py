"""A script as highlighted lines."""

import re
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Token, _TokenType

from yieldcheck.report.text import printable

_MAX_CHARACTERS = 100_000
_HEADER = re.compile(r"(?:(?:#.*)?\n)*")
_LEXER = PythonLexer(stripnl=False)
# Few classes make few elements, which keeps a page of a thousand findings quick to open.
_CLASSES = {
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
    Token.Name.Exception: "e",
    Token.String: "s",
    Token.Number: "s",
    Token.Comment: "c",
}


class Listing(NamedTuple):
    first_line: int
    lines: list[Markup]


def highlight_source(source: str, skip_header: bool = False) -> Listing:
    """A reproducer's header only repeats the outputs, so a page that shows them can skip it."""
    source = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
    match = _HEADER.match(source)
    header = match[0] if match and skip_header else ""
    tokens = _LEXER.get_tokens(printable(source[len(header) :], _MAX_CHARACTERS))
    parts = []
    for name, group in groupby(tokens, lambda token: _get_css_class(token[0])):
        lines = str(escape("".join(text for _, text in group))).split("\n")
        spans = (f'<span class="{name}">{line}</span>' if name and line else line for line in lines)
        parts.append("\n".join(spans))
    highlighted = "".join(parts).rstrip("\n").split("\n")
    return Listing(header.count("\n") + 1, [Markup(line) for line in highlighted])


def _get_css_class(token: _TokenType) -> str:
    while token not in _CLASSES and token.parent is not None:
        token = token.parent
    return _CLASSES.get(token, "")
