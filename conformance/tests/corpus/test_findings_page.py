"""docs/findings.md says what corpus/known/ holds."""

import runpy
from pathlib import Path

import pytest

from yieldcheck.baseline.reading import read_baseline

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "tabulate_known.py"))
PATHS = sorted(TOOL["KNOWN_DIRECTORY"].glob("*.toml"))
BASELINE = """format = 2
[[divergence]]
id = "shared"
[[divergence]]
id = "bug"
title = "__iter__ of `a | *b` is *late*"
link = "https://github.com/owner/project/issues/7"
stop_before = {operation = "throw"}
[[divergence]]
id = "missing-match"
feature = "match"
[results]
"throw/a" = ["0123456789ab bug", "passes bug"]
"""


def test_the_page_is_current():
    page = TOOL["PAGE"].read_text("utf-8")
    rendered = TOOL["render_page"](page, TOOL["KNOWN_DIRECTORY"])
    assert rendered == page, "run python conformance/tools/tabulate_known.py"
    assert all(f"<!-- {path.name} " in page for path in PATHS)


def test_a_stale_table_is_replaced_and_other_text_is_kept(tmp_path):
    (tmp_path / "a.toml").write_text(BASELINE)
    (tmp_path / "b.toml").write_text('format = 2\n[[divergence]]\nid = "shared"\n')
    page = "before\n<!-- a.toml without b.toml -->\nstale\n<!-- end -->\nafter\n"
    assert TOOL["render_page"](page, tmp_path).splitlines() == [
        "before",
        "<!-- a.toml without b.toml -->",
        "",
        "| What differs | Entry | Exclusion | Corpus cases | Upstream |",
        "| --- | --- | --- | --- | --- |",
        r"| `__iter__` of `a \| *b` is \*late\* | `bug` | `stop before throw` | 1 "
        "| [project#7](https://github.com/owner/project/issues/7) |",
        "",
        "Missing features: `match`.",
        "",
        "<!-- end -->",
        "after",
    ]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_each_cause_is_listed_once_with_its_reason(path):
    causes = [entry for entry in read_baseline(path).divergence if not entry.feature]
    assert [entry.id for entry in causes if not entry.reason] == []
    assert len({entry.title or entry.reason for entry in causes}) == len(causes)
