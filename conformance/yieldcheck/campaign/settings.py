"""Defaults for options, from `[tool.yieldcheck]` of the nearest pyproject.toml that has it."""

import os
import shlex
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from yieldcheck.baseline.toml_file import TomlFile
from yieldcheck.model.errors import YieldcheckError

DEFAULTS: dict[str, object] = {
    "oracle": "cpython",
    "target": "vm",
    "engine": "random",
    "corpus": [],
    "previous": None,
    "timeout_scale": 1.0,
}

_Count = Annotated[int, Meta(gt=0)]
_Positive = Annotated[float, Meta(gt=0, le=sys.float_info.max)]


class _Settings(Struct, forbid_unknown_fields=True, rename="kebab"):
    oracle: str | None = None
    target: str | None = None
    previous: str | None = None
    baseline: str | None = None
    corpus: list[str] | None = None
    engine: Literal["random", "atheris", "hypothesis"] | None = None
    jobs: _Count | None = None
    seed: int | None = None
    cases: _Count | None = None
    time: _Positive | None = None
    timeout_scale: _Positive | None = None


def apply_settings(options: Any) -> None:
    """Give each attribute that is None or absent its setting, or else its default."""
    settings = read_settings(Path.cwd())
    if getattr(options, "cases", None) or getattr(options, "time", None):
        settings |= {"cases": None, "time": None}  # a limit that is given replaces both
    if getattr(options, "update_baseline", False):
        settings["previous"] = None
    for name, value in {"jobs": os.process_cpu_count() or 1, **DEFAULTS, **settings}.items():
        if getattr(options, name, None) is None:
            setattr(options, name, value)
    if getattr(options, "update_baseline", False):
        if not options.baseline:
            raise YieldcheckError("--update-baseline needs --baseline FILE")
        if options.previous:
            raise YieldcheckError("--update-baseline records all divergences, so omit --previous")


def read_settings(directory: Path) -> dict[str, Any]:
    """Paths in the file are relative to it. Those in the result are relative to `directory`."""
    for parent in directory, *directory.parents:
        path = parent / "pyproject.toml"
        if path.is_file() and (settings := _find_table(TomlFile(path))) is not None:
            values = {
                key: value for key, value in structs.asdict(settings).items() if value is not None
            }
            return _rebase_paths(values, Path(os.path.relpath(parent, directory)))
    return {}


def _find_table(file: TomlFile) -> _Settings | None:
    tools = file.data.get("tool")
    if not isinstance(tools, dict):
        return None
    if "yieldcheck" in tools:
        return file.convert(tools["yieldcheck"], _Settings, ["tool", "yieldcheck"])
    for name in get_close_matches("yieldcheck", tools, cutoff=0.8):
        file.reject(["tool", name], f"unknown table tool.{name}. Did you mean tool.yieldcheck?")
    return None


def _rebase_paths(values: dict[str, Any], home: Path) -> dict[str, Any]:
    if "baseline" in values:
        values["baseline"] = home / values["baseline"]
    if "corpus" in values:
        values["corpus"] = [home / each for each in values["corpus"]]
    if home != Path():
        for side in values.keys() & {"oracle", "target", "previous"}:
            values[side] = _rebase_command(values[side], home)
    return values


def _rebase_command(command: str, home: Path) -> str:
    """A command is one path, which may hold spaces, or words of which some name files."""
    if "/" in command and (home / command).is_file():
        return str(home / command)
    try:
        words = shlex.split(command)
    except ValueError:  # opening the side gives the error
        return command
    is_path = [
        "/" in word if index == 0 else (home / word).is_file() for index, word in enumerate(words)
    ]
    if not any(is_path):
        return command
    return shlex.join(str(home / w) if flag else w for w, flag in zip(words, is_path, strict=True))
