"""Formats the values that the inspector describes, without disclosing the script's secrets.

A value is either formatted already, or `(type name, content, length)`. The content is the start of
a str or bytes, or a list of the first items of a container or of an exception's arguments.
"""

import ast
import re
from typing import Any

_MAX_CHARACTERS = 100
_MIN_SUBSTRING_LENGTH = 4
_DISPLAYS = {
    "list": "[{}]",
    "tuple": "({})",
    "dict": "{{{}}}",
    "set": "{{{}}}",
    "frozenset": "frozenset({{{}}})",
}


class ValueFormatter:
    """Shows a string only if the script's source or output, which a report holds anyway, has it."""

    def __init__(self, tree: ast.Module, source: str, output: str) -> None:
        constants = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        self._literals = [_decode(each) for each in constants if isinstance(each, str | bytes)]
        self._public_text = f"{source}\0{output}"
        self._words = set(re.findall(r"\w+", self._public_text))

    def format_value(self, value: Any) -> str:
        text = self._format_whole(value)
        return text if len(text) <= _MAX_CHARACTERS else text[:_MAX_CHARACTERS] + "…"

    def format_name(self, name: str) -> str:
        """A variable's name is data too, as after `globals().update(os.environ)`."""
        is_generated = name.startswith(".")  # a comprehension's iterator
        return name if is_generated or name in self._words else f"<name of length {len(name)}>"

    def _format_whole(self, value: Any) -> str:
        if type(value) is str:
            return value
        type_name, content, length = value
        if isinstance(content, list):
            parts = [": ".join(map(self._format_whole, item)) for item in content]
            return _format_items(type_name, parts, length)
        if self._is_public(_decode(content)):
            return repr(content) + ("…" if length > len(content) else "")
        return f"<{type_name} of length {length}>"

    def _is_public(self, text: str) -> bool:
        if not text or any(text in literal for literal in self._literals):
            return True
        # Most single characters occur somewhere, so a loop over a secret would spell it out.
        return text in (self._public_text if len(text) >= _MIN_SUBSTRING_LENGTH else self._words)


def _format_items(type_name: str, parts: list[str], length: int) -> str:
    text = ", ".join([*parts, "…"] if length > len(parts) else parts)
    if type_name == "tuple" and length == len(parts) == 1:
        text += ","
    if type_name not in _DISPLAYS or (type_name in ("set", "frozenset") and not length):
        return f"{type_name}({text})"
    return _DISPLAYS[type_name].format(text)


def _decode(value: str | bytes) -> str:
    return value.decode(errors="surrogateescape") if isinstance(value, bytes) else value
