import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from yieldcheck.model.run import CaseResult, Score
from yieldcheck.report.junit import render_junit
from yieldcheck.report.listing import highlight_source
from yieldcheck.report.markdown import render_summary
from yieldcheck.report.outputs import Cell, align_outputs
from yieldcheck.report.terminal import print_summary
from yieldcheck.report.text import printable


def test_printable_escapes_what_has_no_glyph_and_keeps_the_rest():
    assert (
        printable("é 漢\t\n\x1b\0\r\x9b\ud800\u202e") == "é 漢\t\n\\x1b\\x00\\r\\x9b\\ud800\\u202e"
    )
    assert printable("x" * 1005, 5) == "xxxxx… (1,000 more characters)"


@pytest.mark.parametrize(
    ("fields", "headline", "outcome"),
    [
        ({}, "Passed. No divergence", None),
        ({"complete": False}, "Incomplete. No verdict", "error"),
        ({"complete": False, "cases": 0}, "Incomplete. No verdict", "error"),
        ({"complete": False, "score": Score(5, 0, 0)}, "Incomplete. No verdict", "error"),
        ({"cases": 0}, "Nothing was compared", "error"),
        ({"error": "no target"}, "No verdict", "error"),
        ({"failures": ["a stale entry"]}, "Failed. 1 failure", "failure"),
        ({"diverged": 2}, "Failed. 2 cases diverged", "failure"),
        ({"diverged": 3, "unreduced": 3}, "Failed. 3 cases diverged", "failure"),
        ({"unreduced": 1}, "Failed. 1 case diverged", "failure"),
    ],
)
def test_every_format_gives_the_same_verdict(
    make_run, write_run, capsys, fields, headline, outcome
):
    run = make_run(**fields)
    path = write_run(run)
    print_summary(run, Path("out"))
    page = (path / "index.html").read_text("utf-8")
    page = re.sub(r"(?s)<(style|script).*?</\1>", "", page)
    for text in page, (path / "summary.md").read_text("utf-8"), capsys.readouterr().out:
        assert headline in text
        assert bool(re.search(r"(?i)passed|no (new )?divergence|✅", text)) == (outcome is None)
    outcomes = ElementTree.parse(path / "junit.xml").findall(".//testcase/*")
    assert [element.tag for element in outcomes] == ([outcome] if outcome else [])


@pytest.mark.parametrize("kind", ["missing", "flaky"])
def test_missing_and_flaky_findings_fail(make_run, make_finding, kind):
    run = make_run(make_finding("a", kind=kind))
    root = ElementTree.fromstring(render_junit([run]))
    assert root.find(f".//testcase[@classname='yieldcheck.{kind}']/failure") is not None
    assert f"| new | {kind} |" in render_summary(run)


def test_junit_fails_a_case_that_no_finding_explains(make_run):
    run = make_run(diverged=1, unreduced=1, results=[CaseResult("x", "close", "new")])
    root = ElementTree.fromstring(render_junit([run]))
    assert root.find(".//testcase[@name='x']/failure") is not None


def test_a_gate_gives_its_score_and_lists_in_markdown_and_the_terminal(gate_run, capsys):
    print_summary(gate_run, Path("out"))
    for text in capsys.readouterr().out, render_summary(gate_run):
        assert "10 passed, 30 failed, 10 not run. The target passes 25% of the cases" in text
        assert re.search(r"(?s)Worst topics.*throw.*close", text)
        assert re.search(r"(?s)the target lacks async-generators.*the oracle lacks pend", text)
        assert re.search(r"(?s)Fix first.*of async.*of rare.*of common.*of other", text)


def test_missing_features_are_counted_apart_and_share_a_line(gate_run, make_finding, capsys):
    gate_run.findings.append(make_finding("b", kind="missing", feature="match"))
    print_summary(gate_run, Path("out"))
    printed = capsys.readouterr().out
    assert "The target lacks async-generators, match\n" in printed
    assert "Failed. 3 new divergences, 2 missing features" in printed


def test_a_share_below_one_is_never_shown_as_100_percent(make_run):
    assert "99.9% of the generated driver steps" in render_summary(make_run(compared_share=0.99999))


def test_junit_fails_new_findings_and_skips_known_ones(make_run, make_finding, special_text):
    findings = (
        make_finding("a", title=special_text, source=special_text),
        make_finding("b", status="known"),
    )
    results = [CaseResult(special_text, "close", "passed"), CaseResult("x", "close", "new", ["a"])]
    root = ElementTree.fromstring(render_junit([make_run(*findings, results=results)]).encode())
    assert [root.get(total) for total in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    failure = root.find(".//testcase[@name='a']/failure")
    assert failure.get("message") == printable(special_text)
    assert printable(special_text) in failure.text
    assert "raises StopIteration" in failure.text


def test_markdown_renders_users_text_as_text(make_run, make_finding, special_text):
    finding = make_finding(
        title=special_text, source=f"x\n```\n{special_text}", rule=f"# a\n{special_text}"
    )
    text = render_summary(make_run(finding, failures=[special_text], notes=["1. <b>", "    - x"]))
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    parts = [part for token in tokens for part in token.children or []]
    assert {part.type for part in parts} <= {"text", "strong_open", "strong_close", "code_inline"}
    assert [part.content for part in parts].count(printable(special_text)) == 3
    assert printable(finding.source) + "\n" in [token.content for token in tokens]
    assert sum(token.type == "td_open" for token in tokens) == 5
    assert sum(token.type == "list_item_open" for token in tokens) == 2  # the two versions
    assert not any(token.type == "code_block" for token in tokens)


def test_a_job_summary_fits_and_says_when_it_is_truncated(make_run, make_finding):
    text = render_summary(make_run(*(make_finding(f"f{n}", source="é" * 9000) for n in range(200))))
    assert len(text.encode()) < 1 << 20
    assert "| f199 |" in text
    assert "too long for a job summary" in text


def test_the_terminal_summary(make_run, make_finding, special_text, capsys):
    findings = (
        make_finding("old", status="known", kind="crash"),
        make_finding("fresh", title=special_text),
    )
    print_summary(make_run(*findings, unsupported=["match"], failures=["[stale]"]), Path("out"))
    printed = capsys.readouterr().out
    expected = [
        *("cpython 3.11.7", "micropython 1.29.0", "target reports 3.4", "match"),
        *(printable(special_text), "out/findings/fresh/repro.py", "title of old", "[stale]"),
        *("1 new divergence, 1 known", "out/index.html"),
    ]
    assert sorted(expected, key=printed.index) == expected


def test_outputs_line_up_again_after_an_extra_line():
    rows = align_outputs("a\nb\n", "a\nextra\nb\n").rows
    assert [row.differs for row in rows] == [False, True, False]
    assert rows[1][:2] == (None, Cell("extra"))


def test_a_difference_far_into_long_output_is_shown():
    shared = "same\n" * 50_000 + "word " * 50_000
    table = align_outputs(shared + "KeyError!\n", shared + "ValueError!\n")
    assert table.skipped_before + len(table.rows) == 50_001
    assert table.rows[-1].target[1:] == ("ValueError", "!")
    assert len(table.rows[-1].target.before) < 300


def test_a_missing_last_newline_is_a_difference():
    assert align_outputs("a\n", "a").rows[-1].differs


def test_a_listing_keeps_line_numbers():
    source = "\ufeff# header\r\n\r\nx = '''<\r\n\r\n'''\x0c\r\n"
    assert len(highlight_source(source).lines) == 5
    first_line, lines = highlight_source(source, skip_header=True)
    assert (first_line, len(lines)) == (3, 3)
    assert lines[0].endswith("&lt;</span>")
