"""Reading a run directory, which another machine, release or tool may have written."""

import json
from pathlib import Path
from typing import Any

import msgspec

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import Run
from yieldcheck.runs import layout
from yieldcheck.runs.migration import migrate_run

type _Object = dict[str, Any]


class _Version(msgspec.Struct):
    format: int
    runs: list[_Object] | None = None


class _FindingReference(msgspec.Struct):
    id: str


class _Outline(msgspec.Struct):
    """The parts of summary.json that are used before the whole `Run` can be validated."""

    oracle: _Object
    target: _Object
    findings: list[_FindingReference]
    unconfirmed: int | None = None
    """Only release 0.1.0 wrote this key."""


def load_run(path: Path) -> Run:
    if not (path / layout.SUMMARY).is_file():
        cause = f"it has no {layout.SUMMARY}" if path.is_dir() else "there is no such directory"
        raise YieldcheckError(f"{path} is not a run directory: {cause}")
    try:
        summary = _read_json(path, layout.SUMMARY)
        version = msgspec.convert(summary, _Version)
        if version.format == layout.FORMAT and version.runs is None:
            return _read_run(path, summary)
    except (ValueError, msgspec.ValidationError, YieldcheckError) as error:
        raise YieldcheckError(f"the run directory {path} is invalid: {error}") from None
    if version.format == layout.FORMAT:
        raise YieldcheckError(f"{path} compares several runs. Give those runs' own directories")
    raise YieldcheckError(
        f"the run directory {path} has format {version.format}, and this yieldcheck reads format "
        f"{layout.FORMAT}. Use the version that wrote it"
    )


def _read_run(path: Path, summary: _Object) -> Run:
    """Only the documented keys and files are required, so other tools can write a run too."""
    outline = msgspec.convert(summary, _Outline)
    fields = {"command": "fuzz", "repeat": "", **summary}
    for role, side in ("oracle", outline.oracle), ("target", outline.target):
        fields[role] = {"implementation": side.get("name"), "language": "", **side}
    fields["findings"] = [_read_finding(path, finding) for finding in summary["findings"]]
    for key, name in ("results", layout.RESULTS), ("divergent_cases", layout.DIVERGENT_CASES):
        if (path / name).exists():
            fields[key] = _read_json(path, name)
    run = msgspec.convert(fields, Run)
    if outline.unconfirmed is not None:
        migrate_run(run, outline.unconfirmed)
    return run


def _read_finding(path: Path, summary: _Object) -> _Object:
    name = layout.get_details_path(summary["id"])
    details = _read_json(path, name) if (path / name).exists() else {}
    return {
        "oracle_output": "",
        "target_output": "",
        **msgspec.convert(details, dict[str, Any]),
        **summary,
        "source": _read_text(path, layout.get_reproducer_path(summary["id"])),
    }


def _read_text(directory: Path, name: str) -> str:
    file = directory / name
    try:
        if not file.resolve().is_relative_to(directory.resolve()):
            raise ValueError("it is a symbolic link to a file outside the directory")
        return file.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise ValueError(f"{name}: {error.strerror}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _read_json(directory: Path, name: str) -> Any:
    # msgspec's own decoder rejects lone surrogates, which a script's output may contain.
    try:
        return json.loads(_read_text(directory, name))
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"{name} is not JSON ({error})") from None
