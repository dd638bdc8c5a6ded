"""The reports of real runs, where the other tests here use synthetic ones."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from yieldcheck.report.scoring import list_tasks
from yieldcheck.runs.directory import load_run

requires_micropython = pytest.mark.skipif(not shutil.which("micropython"), reason="no micropython")


def run_yieldcheck(*arguments):
    command = [sys.executable, "-m", "yieldcheck", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@requires_micropython
def test_a_gates_to_do_list_and_copied_baseline_entry(tmp_path, open_page):
    first, second, baseline = tmp_path / "first", tmp_path / "second", tmp_path / "baseline.toml"
    pattern = "generator/returned-throw-plain-direct-idle"
    gate = "gate", "--target", "micropython", "-k", pattern, "--jobs", 1
    assert run_yieldcheck(*gate, "--out", first).returncode == 1
    run = load_run(first)
    assert "The target lacks async-generators" in [task.title for task in list_tasks(run)]
    finding = next(each for each in run.findings if each.kind == "semantics")
    page = open_page(first, f"#{finding.id}")
    page.locator(f"[id='{finding.id}']").get_by_text("Copy baseline entry").click()
    expect(page.get_by_role("button", name="Copied")).to_be_attached()
    baseline.write_text(page.evaluate("navigator.clipboard.readText()"), encoding="utf-8")
    assert run_yieldcheck(*gate, "--baseline", baseline, "--out", second).returncode == 0


def test_no_file_of_a_check_holds_a_token(tmp_path, monkeypatch):
    monkeypatch.setenv("API_TOKEN", "ZQJ7XW9ZQJ")
    script = tmp_path / "mine.py"
    script.write_text("import os\ntoken = os.environ['API_TOKEN']\nprint(len(token))\n")
    assert run_yieldcheck("check", script, "--steps", "--out", tmp_path / "out").returncode == 0
    texts = [file.read_text("utf-8") for file in (tmp_path / "out").rglob("*") if file.is_file()]
    assert any("<str of length 10>" in text for text in texts)
    assert not any("ZQJ7" in text for text in texts)
