"""Written cases: directories of scripts, each with an optional header of comments."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from yieldcheck.corpus.entry import Entry
from yieldcheck.model.case import Case
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.features import FEATURES, SAME_CPYTHON
from yieldcheck.model.scripts import read_script

_OPENING_COMMENTS = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")
_NEEDS = re.compile(r"^# ?Needs:(.*)", re.MULTILINE)
_TITLE = re.compile(r"^# (?!Source:|Needs:|.*coding[:=])(\S.*)", re.MULTILINE)
_CONTINUATION = r"(?:\n# (?!Rule:|Source:|Needs:).+)*"
_RULE = re.compile(rf"^# ?Rule:(.*{_CONTINUATION})", re.MULTILINE)
_SOURCE = re.compile(rf"^# ?Source:(.*{_CONTINUATION})", re.MULTILINE)


def read_directory(directory: Path) -> list[Entry]:
    """The scripts in and below `directory`, named by their path relative to its parent."""
    scripts = _find_scripts(directory)
    if not scripts:
        raise YieldcheckError(f"the corpus directory {directory} holds no .py file")
    root = Path(os.path.abspath(directory)).name  # not resolved: a link keeps the name it was given
    return [_read_case(script, root / script.relative_to(directory)) for script in scripts]


def _find_scripts(directory: Path) -> list[Path]:
    def raise_read_error(error: OSError) -> NoReturn:
        raise YieldcheckError(
            f"cannot read the corpus directory {error.filename}: {error.strerror}"
        )

    scripts = []
    for parent, directories, files in os.walk(
        directory, onerror=raise_read_error, followlinks=True
    ):
        directories[:] = [name for name in directories if not name.startswith(".")]
        scripts += [
            Path(parent, name) for name in files if name.lower().endswith(".py") and name[0] != "."
        ]
    return sorted(scripts)


def _read_case(script: Path, relative_path: Path) -> Entry:
    text = read_script(script)
    opening = _OPENING_COMMENTS.match(text)
    header = opening[0] if opening else ""
    return Entry(
        name=relative_path.with_suffix("").as_posix(),
        topic=relative_path.parent.as_posix(),
        case=Case.script(text),
        needs=_parse_needs(_read_field(_NEEDS, header), script),
        rule=_read_field(_RULE, header) or _read_field(_TITLE, header),
        source=_read_field(_SOURCE, header),
        path=str(script),
    )


def _read_field(pattern: re.Pattern[str], header: str) -> str:
    found = pattern.search(header)
    return " ".join(found[1].replace("\n#", " ").split()) if found else ""


def _parse_needs(field: str, script: Path) -> frozenset[str]:
    names = frozenset(field.replace(",", " ").split()) - {"none"}
    known = [*FEATURES, SAME_CPYTHON]
    if unknown := sorted(names.difference(known)):
        near = get_close_matches(unknown[0], known, n=1)
        hint = f"Did you mean {near[0]}?" if near else f"The features are: {', '.join(known)}"
        raise YieldcheckError(f"{script}: unknown feature {unknown[0]!r} after 'Needs:'. {hint}")
    return names
