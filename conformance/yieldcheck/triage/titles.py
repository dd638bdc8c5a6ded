"""The parts that all titles share: the side at fault, failures and printed values."""

import re

from yieldcheck.model.side_info import SideInfo
from yieldcheck.triage.header import find_first_differing_line

type Qualifier = str | tuple[str, ...]
"""Appended to a title if it fits. Of a tuple, the first that fits is."""

MAX_TITLE_LENGTH = 99
UNCAUGHT_ERROR = re.compile(r"\[(?:stderr\] <traceback:|uncaught) (\w+)")

_SIDE_NAMES = {
    "cpython": "CPython",
    "pypy": "PyPy",
    "micropython": "MicroPython",
    "rustpython": "RustPython",
    "graalpy": "GraalPy",
    "cython": "Cython",
    "nuitka": "Nuitka",
    "vm": "yieldvm",
}
_MAX_VALUE_LENGTH = 24


def name_side(side: SideInfo, other: SideInfo, role: str) -> str:
    """With its version or `role` where the implementation alone would not tell it from `other`."""
    name = _SIDE_NAMES.get(side.implementation, side.implementation)
    if side.implementation != other.implementation:
        return name
    return f"{name} {side.version}" if side.version != other.version else f"{name} ({role})"


def format_title(side_name: str, sentence: str, *qualifiers: Qualifier) -> str:
    title = f"{side_name}: {sentence}"
    for qualifier in qualifiers:
        choices = (qualifier,) if isinstance(qualifier, str) else qualifier
        title += next((each for each in choices if len(title + each) <= MAX_TITLE_LENGTH), "")
    return abbreviate(title, MAX_TITLE_LENGTH)


def abbreviate(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def describe_failure(failure: str) -> str:
    kind, _, detail = failure.partition(" ")
    if kind == "refused":
        return detail if detail.startswith("compiler ") else f"refuses valid code: {detail}"
    return f"{kind} ({detail})" if detail else kind


def get_differing_lines(outputs: tuple[str, str]) -> tuple[str, str]:
    index = find_first_differing_line(*outputs)
    expected, actual = ("".join(each.splitlines()[index : index + 1]) for each in outputs)
    return expected, actual


def describe_outputs(outputs: tuple[str, str]) -> str:
    expected, actual = get_differing_lines(outputs)
    if error := UNCAUGHT_ERROR.match(actual):
        return f"raises {error[1]}"
    return f"prints {shorten_value(actual)}, not {shorten_value(expected)}"


def shorten_value(value: str) -> str:
    value = re.sub(r"<class '([\w.]+)'>", r"\1", value)
    if len(value) > _MAX_VALUE_LENGTH:  # an exception's message
        value = re.sub(r"(?<=\w)\([\"'].*", "", value)
    return abbreviate(value, _MAX_VALUE_LENGTH) or "nothing"
