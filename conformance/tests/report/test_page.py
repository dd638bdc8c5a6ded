"""What index.html says, in Chromium."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from yieldcheck.model.run import CaseResult, Score
from yieldcheck.model.side_info import SideInfo
from yieldcheck.report.bug_report import render_bug_report
from yieldcheck.report.text import printable
from yieldcheck.stepping import record

VM = SideInfo("vm", "3.11.7", "vm", "3.11.7")
PYPY = SideInfo("pypy3", "7.3", "pypy", "3.9.19")


def copy_with_button(page, name):
    button = page.locator("button:visible", has_text=name).last
    handle = button.element_handle()
    button.press("Enter")
    page.wait_for_function("button => button.textContent === 'Copied'", arg=handle)
    return page.evaluate("navigator.clipboard.readText()")


def test_a_link_opens_a_finding_and_its_buttons_copy(fuzz_run, write_run, open_page):
    page = open_page(write_run(fuzz_run), "#words")
    words = fuzz_run.findings[1]
    assert copy_with_button(page, "Copy reproducer") == words.source
    assert copy_with_button(page, "Copy bug report") == render_bug_report(words, fuzz_run)
    assert copy_with_button(page, "Copy baseline entry") == words.baseline_entry
    assert copy_with_button(page, "Copy command") == fuzz_run.repeat


def test_it_reads_without_javascript(fuzz_run, write_run, open_page):
    fuzz_run.complete = False
    page = open_page(write_run(fuzz_run), java_script_enabled=False)
    expect(page.locator("main > :first-child")).to_contain_text("incomplete")
    expect(page.locator("button:visible")).to_have_count(0)
    expect(page.locator("#severe .first + tr mark")).to_have_text(["KeyError", "StopIteration"])
    for text in "x = 987", "A rule", "VM agrees with the oracle", "1,234":
        expect(page.get_by_text(text)).to_be_visible()
    page.locator("#words summary").press("Enter")
    expect(page.get_by_text("needle")).to_be_visible()


def test_the_last_of_many_findings_works_like_the_first(
    make_run, make_finding, write_run, open_page, special_text
):
    text = f"</noscript>{special_text}"
    last = make_finding("last", count=1, source=f"x = {text!a}\n", target_output=f"needle {text}")
    directory = write_run(make_run(*(make_finding(f"f{number}") for number in range(80)), last))
    assert copy_with_button(open_page(directory, "#last"), "Copy reproducer") == last.source
    page = open_page(directory)
    page.get_by_role("searchbox").fill("needle")
    expect(page.locator(".finding:visible")).to_have_id("last")
    for has_scripts in True, False:
        page = open_page(directory, java_script_enabled=has_scripts)
        page.locator("#last summary").press("Enter")
        expect(page.locator("#last td", has_text=printable(text))).to_be_visible()


@pytest.mark.parametrize(("scheme", "command"), [("light", "gate"), ("dark", "check")])
def test_users_text_stays_text_and_fits_a_phone(
    make_run, make_finding, write_run, open_page, cpython, special_text, scheme, command
):
    source = f"value = {special_text!a}\nprint(value[:120])\n"
    texts = "title target_output rule reason case topic version_change baseline_entry"
    texts += " diagnostic exclusion feature"
    finding = make_finding(
        **dict.fromkeys(texts.split(), special_text + "x" * 30_000),
        link="javascript:alert(4)",
        source=source,
        steps=record(source, cpython, cpython),
    )
    run = make_run(
        finding,
        command=command,
        score=Score(1, 1, 1),
        target=SideInfo(special_text, special_text, special_text, special_text),
        repeat=special_text,
        error=special_text,
        unsupported=[special_text],
        exercised={special_text: {special_text: 1}},
        results=[
            CaseResult(
                special_text, special_text, "broken", [special_text], special_text, special_text
            )
        ],
    )
    phone = {"width": 360, "height": 700}
    page = open_page(write_run(run), viewport=phone, color_scheme=scheme)
    page.get_by_text("Step through it").click()
    expect(page.locator(".stage")).to_be_visible()
    page.keyboard.press("End")
    expect(page.locator(".pane.oracle pre")).to_contain_text("</script><script>alert(1)")
    expect(page.locator(".finding .title")).to_contain_text(printable(special_text))
    expect(page.locator("img, [href^=javascript]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == phone["width"]
    background = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    assert (int(background) < 128) == (scheme == "dark")


def test_the_first_screen_explains_a_default_run(make_run, make_finding, write_run, open_page):
    known = make_finding(
        status="known", at_fault="oracle", exclusion="disable = []", excluded_steps=9
    )
    page = open_page(write_run(make_run(known, target=VM)))
    for text in (
        "Passed. No new divergence, 1 known",
        "vm is yieldcheck's reference VM",
        "1 from bugs in cpython 3.11.7, the oracle",
        "avoided in 3 cases, 9 steps removed",
    ):
        expect(page.get_by_text(text)).to_be_in_viewport()


def test_the_first_screen_of_a_gate_says_what_to_fix_first(gate_run, write_run, open_page):
    page = open_page(write_run(gate_run))
    expect(page.locator(".score")).to_contain_text("10 passed, 30 failed, 10 not run")
    expect(page.locator(".score")).to_contain_text("25%")
    expected_rows = {
        "To do": [
            "The title of async 8 8",
            "The title of rare 4 4",
            "The title of common 3 26",
            "The title of other 0 23",
        ],
        "Topics": ["throw 0 26 0", "close 10 4 0", "async 0 0 8", "send 0 0 2"],
        "not run": ["the target lacks async-generators 8", "the oracle lacks pend-throw 2"],
    }
    for heading, expected in expected_rows.items():
        panel = page.locator(".panel", has=page.get_by_role("heading", name=heading))
        rows = panel.locator("tbody tr")
        assert [" ".join(text.split()) for text in rows.all_inner_texts()] == expected
        expect(rows.last).to_be_in_viewport()


def test_a_finding_shows_its_diagnostic_and_the_previous_build(
    make_run, make_finding, write_run, open_page
):
    finding = make_finding(diagnostic="line 3: bad", change="regressed", previous_output="before")
    page = open_page(write_run(make_run(finding, previous=PYPY)))
    expect(page.locator(".card.previous")).to_contain_text("pypy 7.3")
    expect(page.locator("summary .tag")).to_have_text("regressed")
    expect(page.locator("dd pre")).to_have_text(["line 3: bad", "before"])


def test_a_matrix_gives_each_score_and_links_to_each_finding(
    gate_run, run_report, output_directory, open_page
):
    results = [each for each in gate_run.results if each.topic == "close"]
    rare = [each for each in gate_run.findings if each.id == "rare"]
    pypy = replace(gate_run, target=PYPY, results=results, findings=rare, score=Score(10, 4, 0))
    run_report(gate_run, pypy)
    page = open_page(output_directory)
    scores = ["10 passed, 30 failed, 10 not run", "10 passed, 4 failed, 0 not run"]
    expect(page.locator(".card")).to_contain_text(scores)
    expect(page.locator(".matrix tbody th").first).to_have_text("throw")
    expect(page.locator(".matrix tbody td").nth(1)).to_have_text("no cases")
    expect(page.locator("#common td")).to_have_text(["new", "not seen"])
    page.locator("#rare a").last.click()
    expect(page.locator("#rare th.target")).to_have_text("Target pypy 7.3")


def test_two_runs_show_what_changed(
    make_run, make_finding, run_report, output_directory, open_page
):
    run_report(*(make_run(*map(make_finding, ids)) for ids in ("ab", "bc")))
    page = open_page(output_directory)
    expect(page.locator("h1")).to_have_text("1 new, 1 fixed, 1 unchanged")
    page.get_by_role("checkbox", name="fixed").check()
    expect(page.locator(".finding:visible")).to_have_id("a")
    link = page.locator("#a a", has_text="repro.py").get_attribute("href")
    assert (output_directory / link).read_text() == make_finding("a").source


def test_runs_of_different_cases_show_nothing_as_fixed(
    fuzz_run, make_run, run_report, output_directory, open_page
):
    run_report(fuzz_run, make_run(command="check"))
    page = open_page(output_directory)
    expect(page.locator("h1")).to_have_text(re.compile("0 fixed.*3 only in the earlier run"))


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 390)])
@pytest.mark.parametrize("report", ["fuzz", "gate", "check", "matrix", "changes"])
def test_axe_finds_no_violation(
    fuzz_run,
    gate_run,
    run_report,
    output_directory,
    open_page,
    cpython,
    axe_source,
    report,
    scheme,
    width,
):
    source = "def body(x):\n    yield x\ng = body(1)\nprint(next(g))\n"
    steps = record(source, cpython, cpython)
    fuzz_run.findings[2] = replace(fuzz_run.findings[2], source=source, steps=steps)
    script = CaseResult("mine.py", "", "passed", source=source, steps=steps)
    runs = {
        "fuzz": [replace(fuzz_run, complete=False)],
        "gate": [gate_run],
        "check": [replace(fuzz_run, command="check", findings=[], results=[script])],
        "matrix": [gate_run, replace(fuzz_run, target=PYPY)],
        "changes": [gate_run, fuzz_run],
    }
    run_report(*runs[report])
    page = open_page(
        output_directory, color_scheme=scheme, viewport={"width": width, "height": 800}
    )
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    if report in ("fuzz", "check"):
        page.locator(".stage").press("End")
    page.evaluate(axe_source)
    violations = page.evaluate("axe.run().then(result => result.violations)")
    assert [
        (each["id"], each["nodes"][0]["failureSummary"], each["nodes"][0]["html"])
        for each in violations
    ] == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
