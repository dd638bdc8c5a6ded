"""Reads the TOML files that users write, with errors that give the file and the line."""

import re
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError

type KeyPath = Iterable[str | int]


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            if path.stat().st_size > limits.TOML_BYTES:
                raise YieldcheckError(f"{path} is over the limit of {limits.TOML_BYTES:,} bytes")
            with path.open(encoding="utf-8-sig") as file:
                self.text = file.read()
                self.newline = "\r\n" if file.newlines == "\r\n" else "\n"
            self.data: dict[str, Any] = tomllib.loads(self.text)
        except OSError as error:
            raise YieldcheckError(f"cannot read {path}: {error.strerror}") from None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise YieldcheckError(f"{path}:{line}: TOML must be saved as UTF-8") from None
        except tomllib.TOMLDecodeError as error:
            raise YieldcheckError(f"{path}:{error.lineno}: invalid TOML: {error.msg}") from None

    def convert[T](self, value: object, schema: type[T], location: KeyPath = ()) -> T:
        """Validate `value`, which is at `location` in the file, against a msgspec type."""
        try:
            return msgspec.convert(value, schema)
        except msgspec.ValidationError as error:
            problem, _, inner_path = str(error).partition(" - at `$")
            keys = [int(key) if key.isdigit() else key for key in re.findall(r"[\w-]+", inner_path)]
            if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
                keys.append(unknown[1])
                problem = "unknown key." + suggest_name(unknown[1], _get_field_names(schema))
            name = next((key for key in reversed(keys) if isinstance(key, str)), "")
            self.reject([*location, *keys], f"`{name}`: {problem}" if name else problem)

    def reject(self, location: KeyPath, problem: str) -> NoReturn:
        """Neither parser keeps positions, so the line is the first that spells each key in turn."""
        offset, pattern = 0, None
        for key in location:
            if isinstance(key, str):
                spelling = rf"""^[^#\n]*?(?<![\w-]){re.escape(key)}["']?[ \t]*[=\].]"""
                pattern = re.compile(spelling, re.MULTILINE)
            matches = list(pattern.finditer(self.text, offset)) if pattern else []
            index = key if isinstance(key, int) else 0
            if index < len(matches) and (not index or self.text.startswith("[[", offset)):
                offset = matches[index].start()
        line = self.text.count("\n", 0, offset) + 1
        raise YieldcheckError(f"{self.path}:{line}: {problem}")


def suggest_name(name: str, choices: Iterable[str]) -> str:
    """A sentence, with a space before it, that names the nearest choice or else all."""
    choices = sorted(choices)
    if nearest := get_close_matches(name, choices, 1):
        return f" Did you mean {nearest[0]!r}?"
    return f" Expected one of {', '.join(choices)}"


def _get_field_names(schema: type) -> set[str]:
    _, structs = msgspec.json.schema_components([schema])
    return {name for struct in structs.values() for name in struct["properties"]}
