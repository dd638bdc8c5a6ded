"""The user's own corpus directories, and reading scripts as they are really saved."""

import re
from pathlib import Path

import pytest

from yieldcheck.corpus import load
from yieldcheck.corpus.written import read_directory
from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError
from yieldcheck.model.scripts import read_script

SCRIPT = """\
# Rule: A café
# stays open.
# Source: PEP 255
# Needs: gi-frame, same-cpython

print("é")
"""


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def only_entry(tmp_path, content):
    save(tmp_path / "mine" / "case.py", content)
    [entry] = read_directory(tmp_path / "mine")
    return entry


@pytest.mark.parametrize(
    "content",
    [
        SCRIPT.encode(),
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r\n").encode("utf-8-sig"),
        ("# -*- coding: latin-1 -*-\n" + SCRIPT).encode("latin-1"),
        ("#!/usr/bin/env python\r\n# vim: fileencoding=cp850\r\n\r\n" + SCRIPT).encode("cp850"),
    ],
    ids=["clean", "bom", "crlf", "coding", "coding-second"],
)
def test_saved_forms_mean_the_same(tmp_path, content):
    entry = only_entry(tmp_path, content)
    assert (entry.rule, entry.source) == ("A café stays open.", "PEP 255")
    assert entry.needs == {"gi-frame", "same-cpython"}
    printed = []
    exec(entry.case.source.encode(), {"print": printed.append})
    assert printed == ["é"]


def test_only_a_real_coding_line_is_rewritten(tmp_path):
    for text in ("x = 1\n# coding: latin-1\n", "#\n#\n# coding: latin-1\n", "x = '# coding: a'\n"):
        assert read_script(save(tmp_path / "case.py", text)) == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"# coding: klingon\n", "klingon"),
        (b"# coding: hex\n", "hex"),
        (b"\n\nprint('\xe9')\n", "0xe9"),
        ("print(1)\n".encode("utf-16"), "(encoding|null bytes)"),
        (b"#" * (limits.SCRIPT_BYTES + 1), "limit"),
    ],
    ids=["unknown", "not-text", "undeclared", "utf-16", "huge"],
)
def test_unreadable_script_names_path_and_cause(tmp_path, content, cause):
    path = save(tmp_path / "case.py", content)
    with pytest.raises(YieldcheckError, match=f"{re.escape(str(path))}.*{cause}"):
        read_script(path)


def test_missing_script(tmp_path):
    with pytest.raises(YieldcheckError, match=r"gone\.py: No such file"):
        read_script(tmp_path / "gone.py")


def test_script_without_header_is_a_case(tmp_path):
    entry = only_entry(tmp_path, "print(1)\n# Needs: not a header\n")
    assert (entry.needs, entry.rule, entry.case.probed) == (frozenset(), "", False)


def test_reproducer_is_a_case(tmp_path):
    text = "# close() keeps the frame\n# Needs: gi-frame\n#\n# vm:\n#   Needs: more\nprint(1)\n"
    entry = only_entry(tmp_path, text)
    assert (entry.rule, entry.needs) == ("close() keeps the frame", {"gi-frame"})
    assert entry.case.source == text


def test_own_cases_come_last_and_are_named_by_path(tmp_path):
    directory = tmp_path / "my cäses"
    for name in ("b/repro.py", "a/repro.py", "v1.2.py", "notes.txt", ".venv/x.py", "._junk.py"):
        save(directory / name, "print(1)\n")
    own = load(frozenset(), [directory])[len(load(frozenset())) :]
    assert [(entry.name, entry.topic) for entry in own] == [
        ("my cäses/a/repro", "my cäses/a"),
        ("my cäses/b/repro", "my cäses/b"),
        ("my cäses/v1.2", "my cäses"),
    ]
    assert own[0].path == str(directory / "a" / "repro.py")


def test_name_does_not_depend_on_how_the_directory_is_given(tmp_path, monkeypatch):
    name = only_entry(tmp_path, "print(1)\n").name
    monkeypatch.chdir(tmp_path / "mine")
    assert [entry.name for entry in read_directory(Path())] == [name]


def test_linked_subdirectory_is_read(tmp_path):
    save(tmp_path / "elsewhere" / "case.py", "print(1)\n")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "link").symlink_to(tmp_path / "elsewhere")
    assert [entry.name for entry in read_directory(tmp_path / "mine")] == ["mine/link/case"]


def test_unknown_feature(tmp_path):
    with pytest.raises(YieldcheckError, match=r"case\.py: .*'gi_frame'.*mean gi-frame"):
        only_entry(tmp_path, "# Needs: gi_frame\nprint(1)\n")


def test_directory_that_gives_no_case(tmp_path):
    with pytest.raises(YieldcheckError, match="gone: No such file"):
        read_directory(tmp_path / "gone")
    with pytest.raises(YieldcheckError, match=r"holds no \.py file"):
        read_directory(tmp_path)
    with pytest.raises(YieldcheckError, match=r"case\.py: Not a directory"):
        read_directory(save(tmp_path / "case.py", "print(1)\n"))


def test_name_clash_names_both_files(tmp_path):
    mine = save(tmp_path / "close" / "unstarted.py", "print(1)\n")
    with pytest.raises(YieldcheckError, match=f"close/unstarted: .* and {re.escape(str(mine))}"):
        load(frozenset(), [mine.parent])


def test_upper_case_suffix_is_a_case(tmp_path):
    save(tmp_path / "mine" / "UPPER.PY", "print(1)\n")
    assert [entry.name for entry in read_directory(tmp_path / "mine")] == ["mine/UPPER"]
