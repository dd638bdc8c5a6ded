"""The conformance corpus: written cases, systematic tables, and the user's own directories."""

from collections.abc import Sequence
from pathlib import Path

from yieldcheck.corpus import fuzzed, tables_histories, tables_reentry, tables_states
from yieldcheck.corpus.entry import Entry
from yieldcheck.corpus.tables import add_syntax_needs
from yieldcheck.corpus.written import read_directory
from yieldcheck.model.errors import YieldcheckError

__all__ = ["DATA", "TOPICS", "Entry", "load"]

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = _PACKAGE / "corpus_data"
DATA = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "corpus"

TOPICS = (
    "tour",
    "protocol",
    "send",
    "throw",
    "close",
    "stopiteration",
    "delegation",
    "exception-state",
    "finally",
    "context-managers",
    "expressions",
    "genexprs",
    "scopes",
    "lifetimes",
    "frames",
    "introspection",
    "coroutines",
    "async-generators",
    "library",
    "tracing",
)


def load(features: frozenset[str], directories: Sequence[Path] = ()) -> list[Entry]:
    """Every entry, supported or not. `features` shapes the tables' code, never their names."""
    entries = [entry for topic in TOPICS for entry in read_directory(DATA / topic)]
    for table in (tables_states, tables_reentry, tables_histories):
        entries += map(add_syntax_needs, table.build_entries(features))
    entries += fuzzed.build_entries(DATA / "fuzzed")
    for directory in directories:
        entries += read_directory(directory)
    _validate_unique_names(entries)
    return entries


def _validate_unique_names(entries: Sequence[Entry]) -> None:
    paths: dict[str, str] = {}
    for entry in entries:
        if entry.name in paths:
            raise YieldcheckError(
                f"two cases are named {entry.name}: {paths[entry.name]} and {entry.path}. "
                "Give each directory once, under a name of its own"
            )
        paths[entry.name] = entry.path
