"""The examples in docs/gate.md, and the options in docs/reference.md."""

import os
import re
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

import pytest

from yieldcheck.campaign.settings import read_settings
from yieldcheck.cli.main import main

DOCS = Path(__file__).parents[3] / "docs"


def list_examples(language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / "gate.md").read_text(), re.DOTALL)


def test_the_workflow_passes_actionlint():
    if not shutil.which("actionlint") and os.environ.get("CI") != "true":
        pytest.skip("actionlint is not on PATH")
    (workflow,) = list_examples("yaml")
    for text, status in (workflow, 0), (workflow.replace("runs-on", "run-on"), 1):
        lint = subprocess.run(["actionlint", "-"], input=text, text=True, capture_output=True)
        assert lint.returncode == status, lint.stdout + lint.stderr


def test_the_baseline_and_the_settings_work(cli, planted):
    baseline, settings = list_examples("toml")
    Path("known.toml").write_text(baseline)
    assert (
        cli("fuzz", target=planted("throw-finished"), baseline="known.toml", cases=48).status == 0
    )
    Path("pyproject.toml").write_text(settings)
    assert read_settings(Path.cwd())["corpus"] == [Path("tests/yield")]


@pytest.mark.parametrize(
    "name", ["fuzz", "gate", "check", "export", "generate", "bisect", "report", "targets"]
)
def test_each_command_has_an_example_and_its_options_are_in_the_reference(capsys, name):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    usage = capsys.readouterr().out
    assert f"example: yieldcheck {name} " in usage
    options = set(re.findall(r"^  (--[\w-]+)", usage, re.MULTILINE))
    assert options <= set(re.findall(r"--[\w-]+", (DOCS / "reference.md").read_text()))


def test_every_link_in_the_manual_leads_somewhere():
    for page in *DOCS.glob("*.md"), DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md":
        text = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert not anchor or anchor in anchors, f"{page.name}: {path}#{anchor}"


def test_version_is_the_distributions(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"yieldcheck {version('yieldcheck')}\n"
