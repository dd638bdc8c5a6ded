"""Rewrites a baseline. Only the values that change are touched, so what people wrote stays."""

import fcntl
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from tomlkit.items import Item, Table

from yieldcheck.baseline.migration import migrate_document
from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import FORMAT, Baseline, BaselineEntry, ResultLines
from yieldcheck.baseline.toml_file import TomlFile
from yieldcheck.model.errors import YieldcheckError

_NOTES = {"reason": "", "link": ""}  # written even when empty, for people to fill in
_OPENING = "# Known divergences. yieldcheck --update-baseline keeps your notes and comments.\n"
_TRAILING_COMMENTS = re.compile(r"(?:^[ \t]*(?:#.*)?\n)*\Z", re.MULTILINE)


@dataclass
class Changes:
    implementation: str
    added: list[BaselineEntry] = field(default_factory=list)
    revised: list[tuple[BaselineEntry, BaselineEntry]] = field(default_factory=list)
    """An entry as it was read, and as it must now be."""
    removed: list[BaselineEntry] = field(default_factory=list)
    features: dict[str, list[str]] = field(default_factory=dict)
    results: ResultLines = field(default_factory=dict)
    """For each case that was tested, all that its line must hold."""


def format_entry(entry: BaselineEntry) -> str:
    values = _get_values(entry)
    table = tomlkit.table()
    for key in entry.__struct_fields__:
        if key != "results" and (key in values or key in _NOTES):
            table[key] = _make_item(values.get(key, ""))
    results = _format_results("divergence.results", entry.results)
    return f"[[divergence]]\n{table.as_string()}{results}"


def update_baseline(path: Path, changes: Changes) -> None:
    """The file is read afresh: people, and other runs, may have changed it during this run."""
    real_path = path.resolve()
    try:
        real_path.parent.mkdir(parents=True, exist_ok=True)
        with _lock_directory(real_path.parent):
            file = TomlFile(path) if path.exists() else None
            baseline = read_baseline(path) if file else Baseline()
            text = _apply_changes(file.text if file else _OPENING, baseline, changes)
            if not file or text != file.text:
                _replace_file(real_path, text, file.newline if file else "\n")
    except OSError as error:
        raise YieldcheckError(f"cannot write {path}: {error.strerror}") from None


def _apply_changes(text: str, baseline: Baseline, changes: Changes) -> str:
    document = tomlkit.parse(text if text.endswith("\n") or not text else text + "\n")
    migrate_document(document)
    document.setdefault("format", FORMAT)
    document.setdefault("implementation", changes.implementation)
    for version, names in changes.features.items():
        if sorted(baseline.features.get(version, [])) != names:
            # A new table would go below the entries, and part them from later ones.
            empty = tomlkit.inline_table() if baseline.divergence else tomlkit.table()
            document.setdefault("features", empty)[version] = _make_item(names)

    revised = {earlier.identity: (earlier, later) for earlier, later in changes.revised}
    removed = {entry.identity for entry in changes.removed}
    tables: list[Table] = list(document.get("divergence", []))
    if not all(isinstance(table, Table) for table in tables):
        raise YieldcheckError("an update needs each entry to be written [[divergence]]")
    removed_tables = []
    for table, entry in zip(tables, baseline.divergence, strict=True):
        for _, comment in _list_comments(table.pop("results", None)):
            table.add(tomlkit.comment(comment.removeprefix("#").removeprefix(" ")))
        if entry.identity in revised:
            _revise_table(table, *revised[entry.identity])
        if entry.identity in removed:
            removed_tables.append(table)
    result_comments = _list_comments(document.pop("results", None))

    text = document.as_string()
    for table in removed_tables:
        # The comments that end a table stay: on the page they stand above the next one.
        body = table.as_string()
        ending = _TRAILING_COMMENTS.search(body)
        kept = ending[0] if ending and ending[0].strip() else ""
        end = text.index("\n" + body)
        text = text[: text.rfind("\n", 0, end) + 1] + kept + text[end + 1 + len(body) :]
    listed = {entry.identity for entry in baseline.divergence} - removed
    added = [format_entry(entry) for entry in changes.added if entry.identity not in listed]
    results = _format_results("results", _list_results(baseline, changes), result_comments)
    text = "\n".join([text.rstrip("\n") + "\n", *added])
    is_introduced = text.splitlines()[-1].startswith("#")  # by a comment about the results
    return text + "\n" * bool(results and not is_introduced) + results


def _revise_table(table: Table, earlier: BaselineEntry, later: BaselineEntry) -> None:
    before, after = _get_values(earlier), _get_values(later)
    for key in later.__struct_fields__:
        if key not in after and key in before:
            table.pop(key, None)
        elif after.get(key) != before.get(key):
            table[key] = _make_item(after[key])


def _list_results(baseline: Baseline, changes: Changes) -> dict[str, str | list[str]]:
    lines: dict[str, str | list[str]] = {}
    for name, line in (baseline.get_result_lines() | changes.results).items():
        if texts := [f"{digest} {entry_id}" for digest, entry_id in sorted(line)]:
            lines[name] = texts[0] if len(texts) == 1 else texts
    return lines


def _format_results(
    header: str, lines: dict[str, Any], comments: Sequence[tuple[str, str]] = ()
) -> str:
    """A comment stays beside its case. The others go above the first line."""
    beside = {name: f"  {comment}" for name, comment in comments if name in lines}
    above = "".join(f"{comment}\n" for name, comment in comments if name not in lines)
    rows = "".join(
        f"{tomlkit.string(name).as_string()} = {tomlkit.item(value).as_string()}"
        f"{beside.get(name, '')}\n"
        for name, value in sorted(lines.items())
    )
    return f"[{header}]\n{above}{rows}" if rows else above


def _list_comments(table: Item | None) -> list[tuple[str, str]]:
    """Each with the key that it stands beside, or ""."""
    body = table.value.body if isinstance(table, Table) else []
    return [
        (key.key if key else "", item.trivia.comment)
        for key, item in body
        if item.as_string().strip() and item.trivia.comment
    ]


def _get_values(entry: BaselineEntry) -> dict[str, Any]:
    values: dict[str, Any] = msgspec.to_builtins(entry)
    if len(conditions := entry.stop_conditions) == 1:
        values["stop_before"] = msgspec.to_builtins(conditions[0])
    return values


def _make_item(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update(value)
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_make_item(each) if isinstance(each, dict) else each for each in value)
        return array.multiline(len(array.as_string()) > 80)
    if "\n" in value and "'''" not in value and value.replace("\n", "").isprintable():
        return tomlkit.value(f"'''\n{value}'''")
    return tomlkit.string(value)


@contextmanager
def _lock_directory(directory: Path) -> Iterator[None]:
    """The directory itself is locked, so that no lock file is left beside the baseline."""
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _replace_file(path: Path, text: str, newline: str) -> None:
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline=newline)
        read_baseline(draft)  # never put a file that does not open in place of one that does
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
