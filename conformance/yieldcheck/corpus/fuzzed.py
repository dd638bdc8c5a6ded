"""What campaigns have added to the corpus: reproducers, and the cases that cover most of the VM."""

import re
from pathlib import Path

from yieldcheck.corpus.entry import Entry
from yieldcheck.corpus.written import read_directory
from yieldcheck.model.case import Case
from yieldcheck.model.features import FEATURES, OPTIONAL, SAME_CPYTHON, SAME_VERSION, SINCE

GENERATED_FEATURES = frozenset(
    {name for name in FEATURES if SINCE.get(name, (3, 0)) <= (3, 11)} - OPTIONAL - {"event-loop"}
    | {SAME_CPYTHON, SAME_VERSION, "ordered-collection"}
)
"""What the cases in `coverage` were generated for: two builds of CPython 3.11 or later."""

_NEEDS = frozenset({SAME_CPYTHON, "exception-groups", "ordered-collection"})
_RULE = "A generated case, kept for the situations that it reaches."


def build_entries(directory: Path) -> list[Entry]:
    return [
        entry._replace(
            case=Case.split(entry.case.source), needs=_NEEDS | _find_modules(entry), rule=_RULE
        )
        if entry.topic.endswith("coverage")
        else entry._replace(needs=entry.needs | _NEEDS)
        for entry in read_directory(directory)
    ]


def _find_modules(entry: Entry) -> set[str]:
    names = re.findall(r"^import (\w+)", entry.case.source, re.MULTILINE)
    return {f"module-{name}" for name in names} & FEATURES.keys()
