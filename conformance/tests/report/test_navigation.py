"""Search, filters and history, in Chromium."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from yieldcheck.model.run import CaseResult
from yieldcheck.model.side_info import SideInfo


def expect_findings(page, ids):
    findings = page.locator(".finding:visible")
    expect(findings).to_have_count(len(ids))
    assert findings.evaluate_all("all => all.map(each => each.id)") == ids


def test_filters_survive_a_reload_and_back(fuzz_run, write_run, open_page):
    page = open_page(write_run(fuzz_run), "#words")
    page.get_by_role("checkbox", name="crash").press("Space")
    page.keyboard.type("/OLD\n")
    assert page.url.endswith("index.html?q=OLD&kind=crash")
    page.reload()
    expect_findings(page, ["old"])
    expect(page.get_by_role("searchbox")).to_have_value("OLD")
    page.go_back()
    expect_findings(page, ["severe", "old"])
    page.go_back()
    expect_findings(page, ["severe", "words", "old"])
    expect(page.get_by_role("checkbox", name="crash")).not_to_be_checked()


def test_a_link_to_a_hidden_finding_clears_the_filters_until_back(fuzz_run, write_run, open_page):
    page = open_page(write_run(fuzz_run), "?status=new")
    expect_findings(page, ["severe", "words"])
    page.evaluate("location.hash = 'old'")
    expect(page.locator("#old .code")).to_be_visible()
    page.go_back()
    expect_findings(page, ["severe", "words"])


@pytest.mark.parametrize("is_matrix", [False, True])
def test_search_finds_ids_kinds_code_and_output(
    fuzz_run, run_report, output_directory, open_page, is_matrix
):
    for finding in fuzz_run.findings:
        finding.title = "A title"
    pypy = replace(fuzz_run, target=SideInfo("pypy3", "7.3", "pypy", "3.9.19"))
    run_report(fuzz_run, *[pypy] * is_matrix)
    page = open_page(output_directory)
    searches = {
        "severe": ["severe"],
        "crash": ["severe", "old"],
        "x = 987": ["severe"],
        "needle": ["words"],
        "absent": [],
    }
    for text, expected in searches.items():
        page.get_by_role("searchbox").fill(text)
        expect_findings(page, expected)


def test_back_from_a_targets_report_restores_the_matrix_search(
    fuzz_run, run_report, output_directory, open_page
):
    run_report(fuzz_run, replace(fuzz_run, target=SideInfo("pypy3", "7.3", "pypy", "3.9.19")))
    page = open_page(output_directory)
    page.get_by_role("searchbox").fill("needle")
    page.locator("#words a").last.click()
    expect(page.locator("#words .code")).to_be_visible()
    page.go_back()
    expect_findings(page, ["words"])


def test_a_gates_lists_link_to_their_cases(gate_run, write_run, open_page):
    page = open_page(write_run(gate_run))
    for link, case_count in ("26", 26), ("close", 14), ("the oracle lacks pend-throw", 2):
        page.get_by_role("link", name=link, exact=True).click()
        expect(page.locator(".cases li")).to_have_count(case_count)
        expect(page.locator(".cases li").first).to_be_in_viewport()


def test_a_feature_with_no_finding_is_a_task_with_its_cases(gate_run, write_run, open_page):
    details = {
        "the target lacks match": 20,
        "the target lacks async-generators, match": 5,
        "the target lacks match; it needs same-cpython": 2,
    }
    for detail, count in details.items():
        gate_run.results += [CaseResult("x", "send", "unsupported", detail=detail)] * count
    page = open_page(write_run(gate_run))
    rows = page.get_by_role("table").first.locator("tbody tr")
    expect(rows.first.locator("th, td")).to_have_text(["The target lacks match", "20", "27"])
    expect(rows.nth(1).locator("th, td")).to_have_text(["The title of async", "8", "13"])
    rows.first.get_by_role("link").click()
    expect(page.locator(".cases li")).to_have_count(27)


def test_6000_cases_are_searchable_and_readable_on_a_phone(gate_run, write_run, open_page):
    name = "tables/async-generator/delegate_ending-next-except_raises-async_for-idle"
    gate_run.results += [CaseResult(f"{name}-{n}", "tables", "passed") for n in range(5950)]
    gate_run.results[0] = CaseResult(name, "tables", "new", ["a-long-id-" * 5, "rare"], "a reason")
    page = open_page(write_run(gate_run), viewport={"width": 390, "height": 800})
    rows = page.locator(".cases li")
    assert rows.first.locator(".name").bounding_box()["height"] < 70  # three lines
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(400)
    page.get_by_role("searchbox", name="Search cases").fill("IDLE-5949")
    page.reload()
    expect(rows.locator(".name")).to_have_text([f"{name}-5949"])
    page.get_by_role("searchbox", name="Search cases").fill("")
    page.get_by_role("checkbox", name="passed").check()
    page.get_by_role("combobox", name="Topic").select_option("close")
    expect(rows).to_have_count(9)
    expect(page.get_by_text("9 of 6,000 match")).to_be_visible()
