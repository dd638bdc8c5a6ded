import re

import pytest
from markdown_it import MarkdownIt

from yieldcheck.model.side_info import SideInfo
from yieldcheck.report.bug_report import render_bug_report

VM = SideInfo("vm", "3.14.8", "vm", "3.14.8")


def list_code_blocks(report):
    return [token.content for token in MarkdownIt().parse(report) if token.type == "fence"]


def test_it_has_all_that_a_maintainer_needs(make_run, make_finding):
    finding = make_finding(
        diagnostic='File "repro.py", line 3\nSyntaxError: invalid syntax',
        link="https://example.invalid/issues/1#note_2",
        rule="PEP 342 says so",
        vm_agrees="oracle",
    )
    run = make_run(platform="Linux x86-64")
    report = render_bug_report(finding, run)
    assert list_code_blocks(report) == [
        finding.source,
        "micropython repro.py\n",
        finding.oracle_output,
        finding.target_output,
        finding.diagnostic + "\n",
        run.repeat + "\n",
    ]
    assert f'href="{finding.link}"' in MarkdownIt().render(report)
    for part in "cpython 3.11.7", "micropython 1.29.0, Python 3.4.0", "Linux x86-64", "PEP 342":
        assert part in report


def test_it_is_addressed_to_the_oracle_when_that_is_at_fault(make_run, make_finding):
    finding = make_finding(
        at_fault="oracle", oracle_output="[crash SIGSEGV]\n", target_output="1\n"
    )
    report = render_bug_report(finding, make_run(target=VM))
    assert list_code_blocks(report)[1:4] == ["python repro.py\n", "1\n", "[crash SIGSEGV]\n"]
    assert re.search(r"(?s)Expected, as on vm.*Actual, on cpython.*Affected: cpython", report)


def test_a_crash_is_never_the_expected_result(make_run, make_finding):
    finding = make_finding(oracle_output="[hang]\n", target_output="[crash SIGSEGV]\n")
    assert "Expected: no crash or hang" in render_bug_report(finding, make_run())


def test_a_regression_gives_the_previous_builds_output(make_run, make_finding):
    previous = SideInfo("old/micropython", "1.19.1", "micropython", "3.4.0")
    finding = make_finding(change="regressed", previous_output="before\n")
    report = render_bug_report(finding, make_run(previous=previous))
    assert "micropython 1.19.1 (regressed):\n\n```text\nbefore\n" in report


def test_a_long_reproducer_is_whole(make_run, make_finding):
    finding = make_finding(kind="flaky", source="print(1)\n" * 10_000)
    assert list_code_blocks(render_bug_report(finding, make_run()))[0] == finding.source


@pytest.mark.parametrize("link", ["javascript:alert(1)", "https://example.invalid/><b>x</b>"])
def test_a_link_that_is_not_a_web_address_stays_text(make_run, make_finding, link):
    html = MarkdownIt().render(render_bug_report(make_finding(link=link), make_run()))
    assert not re.search("<a|<b>", html)
