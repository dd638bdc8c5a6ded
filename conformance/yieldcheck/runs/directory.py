"""Writing a run directory, so that it is consistent at every moment."""

import json
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Self

import msgspec
from filelock import FileLock, Timeout

from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.run import CaseResult, Finding, Run
from yieldcheck.runs import layout
from yieldcheck.runs.loading import load_run

__all__ = ["RunDirectory", "build_summary", "load_run"]

_LOCK = ".lock"
_STAGING = ".staging"


class RunDirectory:
    """A directory that this process alone writes to. Get one from `create` or `reopen`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._saved: dict[str, object] = {}  # for each file, what it was last written from
        self._lock = FileLock(path / _LOCK, blocking=False, thread_local=False)
        with _translate_write_errors(path):
            try:
                self._lock.acquire()
            except Timeout:
                raise YieldcheckError(f"another run is using {path}") from None

    @classmethod
    def create(cls, out: Path | None, command: str) -> Self:
        with _translate_write_errors(out or Path("reports")):
            path = out or _make_default_directory(command)
            if path.exists() and not path.is_dir():
                raise YieldcheckError(f"{path} is a file, so it cannot be the run's directory")
            path.mkdir(parents=True, exist_ok=True)
            _require_empty(path)  # before the lock's file is added to a user's directory
        directory = cls(path)
        try:
            _require_empty(path)  # another run may have written to it before the lock was acquired
        except YieldcheckError:
            directory.close()
            raise
        return directory

    @classmethod
    def reopen(cls, path: Path) -> Self:
        if not (path / layout.SUMMARY).is_file():
            raise YieldcheckError(f"there is no run to resume in {path}")
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        self._lock.release()

    def save(self, run: Run) -> None:
        """Write what has changed. summary.json comes last, so all that it names exists."""
        contents: dict[str, object] = {}
        for finding in run.findings:
            contents[layout.get_reproducer_path(finding.id)] = finding.source
            values = _copy_fields(finding)
            details = {name: values[name] for name in layout.DETAIL_FIELDS}
            contents[layout.get_details_path(finding.id)] = details
        contents[layout.RESULTS] = [_copy_fields(result) for result in run.results]
        if run.divergent_cases:
            contents[layout.DIVERGENT_CASES] = json.dumps(run.divergent_cases)
        contents[layout.SUMMARY] = json.dumps(build_summary(run), indent=1) + "\n"
        self._write(
            {
                name: content if isinstance(content, str) else json.dumps(content)
                for name, content in contents.items()
                if self._saved.get(name) != content
            }
        )
        if contents.keys() != self._saved.keys():
            self._remove_findings_except({finding.id for finding in run.findings})
        self._saved = contents

    def write_atomically(self, relative_name: str, text: str) -> None:
        self._write({relative_name: text})

    def _write(self, texts: Mapping[str, str]) -> None:
        """Replace no file until all of `texts` are staged, so a full disk changes nothing."""
        staging = self.path / _STAGING
        try:
            with _translate_write_errors(self.path):
                staging.mkdir(exist_ok=True)
                for index, (name, text) in enumerate(texts.items()):
                    (staging / str(index)).write_bytes(text.encode(errors="backslashreplace"))
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                for index, name in enumerate(texts):
                    os.replace(staging / str(index), self.path / name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def _remove_findings_except(self, ids: set[str]) -> None:
        for directory in (self.path / layout.FINDINGS).glob("*"):
            if directory.name not in ids:
                shutil.rmtree(directory, ignore_errors=True)


def build_summary(run: Run) -> dict[str, object]:
    """The contents of summary.json."""
    summary: dict[str, object] = {
        "format": layout.FORMAT,
        **msgspec.to_builtins(replace(run, findings=[], results=[], divergent_cases={})),
        "seconds": round(run.seconds, 3),
        "findings": [_build_finding_summary(finding) for finding in run.findings],
    }
    del summary["results"], summary["divergent_cases"]
    for name in "score", "compared_share":  # each belongs to one command
        if summary[name] is None:
            del summary[name]
    return summary


def _build_finding_summary(finding: Finding) -> dict[str, object]:
    summary = {**_copy_fields(finding), "reproducer": layout.get_reproducer_path(finding.id)}
    for name in "source", *layout.DETAIL_FIELDS:
        del summary[name]
    return summary


def _copy_fields(record: Finding | CaseResult) -> dict[str, object]:
    """A copy, one level deep: it shares large nested values, so it compares quickly."""
    return {
        name: value.copy() if isinstance(value := getattr(record, name), list | dict) else value
        for name in record.__dataclass_fields__
    }


def _make_default_directory(command: str) -> Path:
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{command}"
    Path("reports").mkdir(exist_ok=True)
    for attempt in count(1):
        path = Path("reports", name if attempt == 1 else f"{name}-{attempt}")
        with suppress(FileExistsError):
            path.mkdir()
            break
    return path


def _require_empty(path: Path) -> None:
    if any(entry.name != _LOCK for entry in path.iterdir()):
        raise YieldcheckError(
            f"{path} is not empty, and a run is never overwritten. Give --out another directory"
        )


@contextmanager
def _translate_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise YieldcheckError(f"cannot write to {path}: {error.strerror}") from None
