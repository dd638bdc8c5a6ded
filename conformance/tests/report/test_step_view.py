"""The step view, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from yieldcheck.model.run import CaseResult
from yieldcheck.runs.directory import load_run
from yieldcheck.stepping import record

OLD_GATE = Path(__file__).with_name("release-0.1.0") / "gate"
SCRIPT = """\
# A header
def inner():
    count = 5
    yield count
def outer():
    yield from inner()
g = outer()
print(next(g))
g.close()
"""


@pytest.fixture
def open_script(make_run, write_run, open_page, cpython):
    """Opens the report of `check --steps` on a script that passes."""

    def open_source(source):
        steps = record(source, cpython, cpython)
        result = CaseResult("mine.py", "", "passed", source=source, steps=steps)
        return open_page(write_run(make_run(command="check", results=[result])))

    return open_source


def test_stepping_by_keyboard(make_run, make_finding, write_run, open_page, cpython):
    steps = record(SCRIPT, cpython, cpython)
    steps["target"] = None
    page = open_page(
        write_run(make_run(make_finding(source=SCRIPT, steps=steps, target_output="6\n")))
    )
    page.get_by_text("Step through it").press("Enter")
    line, oracle = page.locator(".stage .at-oracle"), page.locator(".pane.oracle")
    expect(line).to_have_text("g = outer()")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(line).to_have_text("yield count")
    expect(oracle.locator(".stack b")).to_have_text(["inner #2", "outer #1", "driver"])
    expect(oracle.locator(".changed")).to_have_text("count = 5")
    page.keyboard.press("ArrowUp")
    expect(line).to_have_text("print(next(g))")
    page.keyboard.press("ArrowDown")
    expect(line).to_have_text("g.close()")
    expect(oracle.locator(".lifted .badge")).to_have_text(["delegating", "suspended"])
    expect(oracle.locator("pre")).to_have_text("5")
    expect(page.locator(".pane.target")).to_contain_text("(the oracle's)")
    page.keyboard.press("End")
    expect(oracle.locator(".lifted .badge")).to_have_text(["finished"])
    page.keyboard.press("d")
    expect(page.locator(".pane pre")).to_have_text(["5", "6"])
    expect(line).to_have_text("g.close()")


def test_tab_reaches_it(make_run, make_finding, write_run, open_page, cpython):
    finding = make_finding(source=SCRIPT, steps=record(SCRIPT, cpython, cpython))
    page = open_page(write_run(make_run(finding)))
    page.locator(".actions a").last.focus()
    page.keyboard.press("Tab")
    expect(page.get_by_text("Step through it")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".stage")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Next statement")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".at-oracle.at-target")).to_have_text("print(next(g))")


def test_a_users_script_keeps_its_comments_and_line_numbers(
    make_run, make_finding, write_run, open_page, cpython
):
    finding = make_finding(source=SCRIPT, case="mine.py", steps=record(SCRIPT, cpython, cpython))
    page = open_page(write_run(make_run(finding, command="check")))
    page.get_by_text("Step through it").click()
    expect(page.locator(".pane.oracle .position")).to_have_text("About to run line 7")
    expect(page.locator(".stage .code")).to_have_attribute("start", "1")
    expect(page.locator(".stage li").nth(6)).to_contain_class("at-oracle")


def test_an_await_chain_is_indented_and_values_are_exact(open_script):
    page = open_script("""\
import asyncio
async def pause(): await asyncio.sleep(0)
async def numbers(pair, members):
    yield await pause()
async def main(): await anext(numbers((15,), {1}))
task = main()
task.send(None)
""")
    page.locator(".stage").press("End")
    frames = page.locator(".pane.oracle .lifted .frame")
    expect(frames.locator("b")).to_have_text(["main #1", "numbers #2", "pause #3"])
    expect(frames.locator(".badge")).to_have_text(["delegating"] * 3)
    expect(frames.nth(1)).to_contain_text("pair = (15,)members = {1}")
    offsets = [frame.bounding_box()["x"] for frame in frames.all()]
    assert offsets == sorted(set(offsets))


def test_what_was_not_recorded_is_marked(open_script):
    page = open_script("""\
def nest(depth):
    if not depth: a = b = c = d = e = f = g = h = i = j = k = l = m = 0
    yield from nest(depth - 1) if depth else [0]
chain = nest(12)
next(chain)
""")
    markers = page.locator(".pane.oracle .omitted")
    page.locator(".stage").press("End")
    expect(markers).to_contain_text(["2 more variables", "3 more generators"])
    page.keyboard.press("ArrowLeft")
    expect(markers).to_contain_text(["2 more variables", "4 more frames"])


def test_the_oracles_frames_are_shown_only_until_the_sides_differ(write_run, open_page):
    page = open_page(write_run(load_run(OLD_GATE)))
    page.get_by_text("Step through it").click()
    expect(page.locator(".pane.target")).to_contain_text("(the oracle's)")
    page.keyboard.press("d")
    expect(page.locator(".pane.target .frame")).to_have_count(0)


def test_a_recording_of_release_0_1_0_plays(write_run, open_page):
    page = open_page(write_run(load_run(OLD_GATE)))
    page.get_by_text("Step through it").click()
    page.keyboard.press("End")
    expect(page.locator(".pane.oracle .lifted .badge")).to_have_text(["finished"])
