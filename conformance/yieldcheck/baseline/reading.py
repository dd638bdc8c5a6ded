"""Reads and validates a baseline."""

from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from yieldcheck.baseline.schema import FORMAT, Baseline, BaselineEntry
from yieldcheck.baseline.toml_file import TomlFile, suggest_name
from yieldcheck.compare.constructs import CONSTRUCTS, parse_source
from yieldcheck.model.aspects import ASPECTS
from yieldcheck.model.features import FEATURES


def read_baseline(path: Path) -> Baseline:
    file = TomlFile(path)
    data = file.data
    version = file.convert(data.get("format", FORMAT), int, ["format"])
    if version > FORMAT:
        file.reject(["format"], f"format {version} needs a newer yieldcheck")
    if version < 1:
        file.reject(["format"], f"`format` must be {FORMAT}, got {version}")
    if version < FORMAT:
        import tomlkit  # slow, and only an old file needs it

        from yieldcheck.baseline.migration import migrate_document

        document = tomlkit.parse(file.text)
        migrate_document(document)
        data = document.unwrap()
    baseline = file.convert(data, Baseline)
    for index, entry in enumerate(baseline.divergence):
        _validate_entry(file, index, entry)
    return baseline


def _validate_entry(file: TomlFile, index: int, entry: BaselineEntry) -> None:
    location = ("divergence", index)
    if entry.reproducer and not entry.difference:
        file.reject(location, "an entry with `reproducer` needs `difference`")
    try:
        SpecifierSet(entry.versions)
    except InvalidSpecifier:
        problem = f'`versions` must be a range such as ">=1.20,<1.30", got {entry.versions!r}'
        file.reject([*location, "versions"], problem)
    try:
        parse_source(entry.reproducer if entry.disable and not entry.changed_in else "")
    except SyntaxError as error:
        problem = f"`reproducer` does not compile: {error.msg}, at its line {error.lineno}"
        file.reject([*location, "reproducer"], problem)
    for key, names, choices in (
        ("disable", entry.disable, CONSTRUCTS),
        ("ignore", entry.ignore, ASPECTS),
        ("feature", [entry.feature] if entry.feature else [], FEATURES),
    ):
        for name in names:
            if name not in choices:
                problem = f"`{key}`: unknown name {name!r}.{suggest_name(name, choices)}"
                file.reject([*location, key], problem)
