"""Baselines and settings as files: what is refused, and what an update keeps."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from yieldcheck.baseline.reading import read_baseline
from yieldcheck.baseline.schema import BaselineEntry
from yieldcheck.baseline.writing import Changes, update_baseline
from yieldcheck.campaign.settings import read_settings
from yieldcheck.model import limits
from yieldcheck.model.errors import YieldcheckError

PATH = Path("known.toml")
ENTRY = '[[divergence]]\nid = "a"\ncase = "x/a"\ndifference = ["1+ x"]\n'
ANNOTATED = '''\
# About the file.
format = 2  # do not change
implementation = "mine"

[features]
"3.11" = ["match"]  # beside the features

# About a.
[[divergence]]
id = "a"
reason = """It quotes a header:
[[divergence]]
"""
case = "x/a"
difference = ["1+ a"]

# About b.
[[divergence]]  # beside b
id = 'b'
# Inside b.
reason = "mine"  # beside the reason
case = "x/b"
difference = ["1+ b"]

# About c.
[[divergence]]
id = "c"
case = "x/c"
difference = ["1+ c"]

# About the results.
[results]
# Among them.
"x/a" = "0123456789ab a"  # beside a result
'''


def list_comments(text):
    return [line.partition("# ")[2] for line in text.splitlines() if "# " in line]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 2\n[[divergence\n", "known.toml:2: invalid TOML"),
        ("format = 3\nnovel = 1\n", "known.toml:1: format 3 needs a newer yieldcheck"),
        ("format = 2\n[[divergences]]\n", "known.toml:2: `divergences`: unknown key"),
        ("format = 2\n[divergence]\n", "known.toml:2: `divergence`: Expected `array`"),
        (
            f"format = 2\n{ENTRY}{ENTRY}reson = ''",
            ":10: `reson`: unknown key. Did you mean 'reason'",
        ),
        (f"format = 1\n{ENTRY}link = 3", "known.toml:6: `link`: Expected `str`, got `int`"),
        (f"{ENTRY}versions = '1.2'", "known.toml:5: `versions` must be a range"),
        (f"{ENTRY}disable = ['yeild-from']", ":5: `disable`: unknown name 'yeild-from'. Did you"),
        (f"{ENTRY}ignore = ['f_local']", ":5: `ignore`: unknown name 'f_local'"),
        (f"{ENTRY}stop_before = {{}}", ":5: `stop_before`: expected `error`, `hazard`, or some"),
        (f"{ENTRY}stop_before = {{state = 'dead'}}", ":5: `state`: Invalid enum value 'dead'"),
        (f"{ENTRY}[[divergence]]\nid = 'b'\nreproducer = '1'", ":5: an entry with `reproducer`"),
        (f"{ENTRY}feature = 'finalisaton'", ":5: `feature`: unknown name 'finalisaton'. Did you"),
        (f"{ENTRY}disable = ['del']\nreproducer = '('", ":6: `reproducer` does not compile"),
        ("[results]\nx = 'y'\n", "known.toml:1: `results`: Expected `str` matching"),
        ("format = 2\n# caf\udce9\n", "known.toml:2: TOML must be saved as UTF-8"),
    ],
)
def test_a_broken_baseline_is_refused_with_the_line_and_left_alone(text, message):
    content = text.encode(errors="surrogateescape")
    PATH.write_bytes(content)
    with pytest.raises(YieldcheckError, match=re.escape(message)):
        update_baseline(PATH, Changes("mine"))
    assert PATH.read_bytes() == content


def test_a_baseline_that_is_missing_or_too_large_is_refused(cli, monkeypatch):
    outcome = cli("gate", baseline=PATH)
    assert outcome[:2] == (2, "yieldcheck: cannot read known.toml: No such file or directory\n")
    assert not outcome.directory.exists()
    assert "needs --baseline" in cli("gate", "--update-baseline").output
    monkeypatch.setattr(limits, "TOML_BYTES", 10)
    PATH.write_text(ANNOTATED)
    with pytest.raises(YieldcheckError, match="over the limit"):
        read_baseline(PATH)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tool.yieldcheck]\ntraget = 'x'", ":4: `traget`: unknown key. Did you mean 'target'?"),
        ("[tool.yieldcheck]\njobs = '2'", ":4: `jobs`: Expected `int | null`, got `str`"),
        ("[tool.yieldcheck]\njobs = 0", ":4: `jobs`: Expected `int` >= 1"),
        ("[tool.yieldcheck]\ncorpus = 'mine'", ":4: `corpus`: Expected `array"),
        ("[tool.yieldcheck]\nengine = 'afl'", ":4: `engine`: Invalid enum value 'afl'"),
        ("[tool.yieldcheck]\ntimeout-scale = 0", ":4: `timeout-scale`: Expected `float` > 0"),
        ("[tool.yieldcheck.gate]\n", ":3: `gate`: unknown key"),
        ("[tool]\nyieldcheck.job = 1\n", ":4: `job`: unknown key"),
        ("[tool.yeildcheck]\n", ":3: unknown table tool.yeildcheck"),
    ],
)
def test_a_wrong_setting_is_refused_with_the_line(text, message):
    Path("pyproject.toml").write_text(f"[tool.other]\njobs = 1\n{text}\n")
    with pytest.raises(YieldcheckError, match=re.escape("pyproject.toml" + message)):
        read_settings(Path.cwd())


def test_a_bom_and_crlf_change_nothing_and_crlf_is_kept():
    PATH.write_text(ANNOTATED)
    clean = read_baseline(PATH)
    PATH.write_text(ANNOTATED, encoding="utf-8-sig", newline="\r\n")
    assert read_baseline(PATH) == clean
    update_baseline(PATH, Changes("mine", removed=clean.divergence[:1]))
    assert PATH.read_bytes().count(b"\n") == PATH.read_bytes().count(b"\r\n")
    settings = "[tool.yieldcheck]\ntime = 1.5\n"
    Path("pyproject.toml").write_text(settings, encoding="utf-8-sig", newline="\r\n")
    assert read_settings(Path.cwd()) == {"time": 1.5}


def test_an_update_touches_only_what_changes():
    PATH.write_text(ANNOTATED)
    _, b, _ = read_baseline(PATH).divergence
    revised = [(b, replace(b, difference=["1+ other"]))]
    update_baseline(PATH, Changes("mine", revised=revised, features={"3.11": ["walrus"]}))
    assert PATH.read_text() == ANNOTATED.replace("1+ b", "1+ other").replace("match", "walrus")


@pytest.mark.parametrize("ids", ["a", "b", "c", "ac", "abc"])
def test_removing_entries_keeps_every_comment_outside_them(ids):
    PATH.write_text(ANNOTATED)
    entries = read_baseline(PATH).divergence
    update_baseline(PATH, Changes("mine", removed=[each for each in entries if each.id in ids]))
    assert read_baseline(PATH).divergence == [each for each in entries if each.id not in ids]
    inside = ["beside b", "Inside b.", "beside the reason"] if "b" in ids else []
    expected = [each for each in list_comments(ANNOTATED) if each not in inside]
    assert list_comments(PATH.read_text()) == expected


def test_results_are_sorted_lines_below_the_entries():
    copied = '[[divergence]]\nid = "d"\n[divergence.results]\n"a/b" = "ba9876543210"\n# Last.\n'
    PATH.write_text(ANNOTATED + copied)
    flaky = {("passes", "c"), ("00000000000f", "c")}
    update_baseline(PATH, Changes("mine", results={"x/c": flaky, "x/a": set()}))
    assert {"Last.", "beside a result"} <= set(list_comments(PATH.read_text()))
    assert PATH.read_text().endswith(
        '"a/b" = "ba9876543210 d"\n"x/c" = ["00000000000f c", "passes c"]\n'
    )


def test_edits_made_during_a_run_survive_its_update():
    PATH.write_text(ANNOTATED)
    a, b, c = read_baseline(PATH).divergence
    update_baseline(PATH, Changes("mine", removed=[a]))
    update_baseline(PATH, Changes("mine", removed=[b], added=[c]))
    assert read_baseline(PATH).divergence == [c]


@pytest.mark.parametrize("start", [None, "", "# Mine.", "format = 1\nfeatures = {}", ENTRY])
def test_any_text_is_written_so_that_it_reads_back(start):
    if start is not None:
        PATH.write_text(start)
    odd = ["\x1b[0m\x00\x7f", "a'''\n\"\"\"\\\n", "é\u2028\r\n", "\n[[divergence]]\n# x'"]
    added = [
        BaselineEntry(f"e{index}", text, reproducer=text, difference=[text, text])
        for index, text in enumerate(odd)
    ]
    results = {text: {("0123456789ab", "e1")} for text in odd}
    update_baseline(PATH, Changes("mine", added, features={"3.11": ["a", "b"]}, results=results))
    update_baseline(PATH, Changes("mine", removed=added[:1]))
    baseline = read_baseline(PATH)
    assert (baseline.divergence[-3:], baseline.get_result_lines()) == (added[1:], results)
    assert (baseline.features, baseline.implementation) == ({"3.11": ["a", "b"]}, "mine")


def test_an_update_keeps_a_link_and_the_mode():
    real = Path("real.toml")
    real.write_text(ANNOTATED)
    real.chmod(0o640)
    PATH.symlink_to(real)
    update_baseline(PATH, Changes("mine", removed=read_baseline(PATH).divergence))
    assert read_baseline(real).divergence == []
    assert real.stat().st_mode & 0o777 == 0o640
    assert sorted(Path().iterdir()) == [PATH, real]
