import os
import re
import shutil
from argparse import Namespace
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from yieldcheck.cli import report
from yieldcheck.model.run import CaseResult, Finding, Run, Sample, Score
from yieldcheck.model.side_info import SideInfo
from yieldcheck.report import write_reports
from yieldcheck.runs.directory import RunDirectory
from yieldcheck.sides.registry import open_side

ORACLE = SideInfo("cpython", "3.11.7", "cpython", "3.11.7")
TARGET = SideInfo("micropython", "1.29.0", "micropython", "3.4.0")


@pytest.fixture
def special_text():
    """Text that means something to each format, and characters that some cannot hold."""
    return (
        "</script><script>alert(1)</script><!--<img src=//example.invalid/x onerror=alert(2)>]]>"
        "\"'&amp; ``` | [red]x[/red] [a](javascript:alert(3)) @all "
        "\x1b[2J\0\r\x9b\ud800\uffff\u202e"
    )


@pytest.fixture
def make_finding():
    def make(id="throw-finished-3fa2c1", **fields):
        defaults = {
            "status": "new",
            "kind": "semantics",
            "title": f"The title of {id}",
            "count": 3,
            "source": f"# A header\n\nprint({id!r})\n",
            "oracle_output": "same\nraises KeyError\n",
            "target_output": "same\nraises StopIteration\n",
        }
        return Finding(id, **defaults | fields)

    return make


@pytest.fixture
def make_run():
    def make(*findings, **fields):
        defaults = {
            "command": "fuzz",
            "oracle": ORACLE,
            "target": TARGET,
            "repeat": "yieldcheck fuzz --seed 7",
            "complete": True,
            "seed": 7,
            "cases": 100,
            "engine": "random",
            "case_set": "seed 7",
            "findings": list(findings),
        }
        return Run(**defaults | fields)

    return make


@pytest.fixture
def gate_run(make_run, make_finding):
    """`common` affects the most cases, but `async` and `rare` each unlock more."""
    groups = [
        (10, "close", "passed", [], ""),
        (4, "close", "new", ["rare"], ""),
        (3, "throw", "new", ["common"], ""),
        (23, "throw", "new", ["common", "other"], ""),
        (8, "async", "unsupported", ["async"], "the target lacks async-generators"),
        (2, "send", "unsupported", [], "the oracle lacks pend-throw"),
    ]
    results = [
        CaseResult(f"{topic}/{verdict}-{count}-{index}", topic, verdict, ids, detail)
        for count, topic, verdict, ids, detail in groups
        for index in range(count)
    ]
    findings = [make_finding(name) for name in ("common", "other", "rare")]
    missing = make_finding("async", kind="missing", feature="async-generators", count=8)
    return make_run(
        *findings,
        missing,
        command="gate",
        cases=40,
        diverged=30,
        score=Score(10, 30, 10),
        results=results,
        unsupported=["async-generators"],
    )


@pytest.fixture
def write_run(tmp_path):
    """Writes a run and its reports to a new directory."""
    numbers = count(1)

    def write(run):
        with RunDirectory.create(tmp_path / f"run é {next(numbers)}", run.command) as directory:
            directory.save(run)
            write_reports(directory, run)
        return directory.path

    return write


@pytest.fixture(scope="session")
def cpython():
    with open_side("cpython") as side:
        yield side


@pytest.fixture
def output_directory(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run_report(write_run, output_directory):
    """Runs the command on `runs`, and returns its exit status."""
    return lambda *runs: report.run(
        Namespace(directories=list(map(write_run, runs)), out=output_directory)
    )


def require(path, description):
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"no {description}")
    return path


@pytest.fixture(scope="session")
def axe_source():
    directories = filter(None, os.environ.get("NODE_PATH", "").split(os.pathsep))
    paths = (Path(directory, "axe-core/axe.min.js") for directory in directories)
    return require(next(filter(Path.exists, paths), None), "axe-core on NODE_PATH").read_text(
        "utf-8"
    )


# Playwright's event loop must not stay running while other modules' tests use asyncio.
@pytest.fixture(scope="module")
def browser():
    path = require(shutil.which("chromium") or shutil.which("chromium-browser"), "chromium on PATH")
    expect.set_options(timeout=30_000)  # the default fails on a busy machine
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(browser):
    """Opens a directory's index.html. A console message, a dialog or a request fails the test."""
    errors = []

    def check_request(request):
        if not re.match(r"file:[^?#]*/index\.html", request.url):
            errors.append(request)

    def open_directory(directory, url_suffix="", **options):
        permissions = ["clipboard-read", "clipboard-write"]
        context = contexts.enter_context(browser.new_context(permissions=permissions, **options))
        page = context.new_page()
        for event in "console", "pageerror":
            page.on(event, lambda message: errors.append(message))
        page.on("dialog", lambda dialog: (errors.append(dialog), dialog.dismiss()))
        page.on("request", check_request)
        page.goto((directory / "index.html").as_uri() + url_suffix)
        return page

    with ExitStack() as contexts:
        yield open_directory
    assert not errors


@pytest.fixture
def fuzz_run(make_run, make_finding):
    link = "https://example.invalid/1"
    return make_run(
        make_finding("old", status="known", kind="crash", link=link),
        make_finding("words", kind="wording", target_output="needle\n", baseline_entry="[[x]]\n"),
        make_finding("severe", kind="crash", rule="A rule", vm_agrees="oracle", source="x = 987\n"),
        unsupported=["async-generators"],
        timeline=[Sample(1, 50, 3, 1), Sample(2, 100, 4, 3)],
        exercised={"throw": {"generator finished": 1234, "async generator created": 1}},
    )
