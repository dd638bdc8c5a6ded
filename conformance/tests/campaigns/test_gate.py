"""The gate and its baseline, on a few cases and a CPython with planted faults."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

BASELINE = Path("known.toml")
FORMAT_1 = Path(__file__).parent / "format-1" / "baseline.toml"
CASE = "delegation/finished-delegate"
FEW = f"{CASE} or throw/finished-generator or generator/delegate_ending-next-plain or mine/"
RESULT = "def body():\n    print((yield from []))\nlist(body())\n"
CONTINUE = "for n in 1, 2:\n    print(n)\n    continue\n"


@pytest.fixture
def gate(cli, planted):
    def run_gate(faults, *words, version="1.0.0", **options):
        return cli("gate", *words, **{"target": planted(faults, version), "k": FEW, **options})

    return run_gate


@pytest.fixture(scope="module")
def recorded():
    return {}


@pytest.fixture
def baseline(gate, recorded):
    """The baseline of the fault zero-result, with a note in each entry."""
    if not recorded:
        assert gate("zero-result", "--update-baseline", baseline=BASELINE).status == 0
        recorded["text"] = BASELINE.read_text().replace('reason = ""', 'reason = "mine"  # note')
    BASELINE.write_text(recorded["text"])
    return BASELINE


def write_case(name, source):
    Path("mine").mkdir(exist_ok=True)
    Path("mine", name).write_text(source)


def read_junit(outcome):
    root = ElementTree.parse(outcome.directory / "junit.xml").getroot()
    return {case.get("name"): [each.tag for each in case] for case in root.iter("testcase")}


def test_equal_sides_pass(cli):
    outcome = cli("gate", target="cpython", k=FEW)
    assert (outcome.status, set(outcome.verdicts.values())) == (0, {"passed"})
    assert outcome.summary["score"] == {"passed": len(outcome.verdicts), "failed": 0, "not_run": 0}
    assert "no case's name matches" in cli("gate", k="no such case").output


def test_a_new_divergence_fails_and_its_entry_works_as_a_baseline(gate):
    outcome = gate("zero-result")
    assert (outcome.status, outcome.verdicts[CASE]) == (1, "new")
    assert outcome.verdicts["throw/finished-generator"] == "passed"
    assert any(not finding["case"] for finding in outcome.list_findings("new"))
    assert all(read_junit(outcome)[each["id"]] == ["failure"] for each in outcome.list_findings())
    BASELINE.write_text("\n".join(each["baseline_entry"] for each in outcome.list_findings()))
    assert gate("zero-result", baseline=BASELINE).status == 0


def test_a_listed_divergence_passes_and_an_update_changes_nothing(gate, baseline):
    before = baseline.read_text()
    outcome = gate("zero-result", baseline=baseline)
    assert (outcome.status, outcome.verdicts[CASE]) == (0, "known")
    assert {finding["reason"] for finding in outcome.list_findings()} == {"mine"}
    assert outcome.summary["score"]["failed"] > 1
    assert gate("zero-result", "--update-baseline", baseline=baseline).status == 0
    assert baseline.read_text() == before


def test_any_other_trace_is_new_and_an_update_keeps_the_notes(gate, baseline, read_toml):
    listed = read_toml(baseline)
    outcome = gate("no-result", baseline=baseline)
    assert outcome.status == 1
    assert "known" not in outcome.verdicts.values()
    assert gate("no-result", "--update-baseline", baseline=baseline).status == 0
    (entry,) = [each for each in read_toml(baseline)["divergence"] if each.get("case") == CASE]
    assert (entry["reason"], entry["difference"][-1]) == ("mine", "1+ None")
    assert read_toml(baseline)["results"][CASE] != listed["results"][CASE]
    assert gate("no-result", baseline=baseline).status == 0


def test_a_fix_fails_until_the_entries_are_removed_by_name(cli, gate, baseline, planted, read_toml):
    """It runs the whole corpus, which a plain CPython must pass as a command too."""
    outcome = gate("none", baseline=baseline)
    assert (outcome.status, outcome.list_findings("new")) == (1, [])
    assert "no longer diverge" in outcome.output
    absent = '[[divergence]]\nid = "absent"\n[divergence.results]\n"throw/mine" = "0123456789ab"\n'
    baseline.write_text(baseline.read_text() + absent)
    outcome = cli("gate", "--update-baseline", target=planted("none"), baseline=baseline)
    assert (outcome.status, outcome.output.count("Removed entry")) == (0, 2)
    assert read_toml(baseline)["divergence"] == [{"id": "absent"}]
    assert read_toml(baseline)["results"] == {"throw/mine": "0123456789ab absent"}


def test_an_update_keeps_what_it_did_not_test(cli, gate, baseline, read_toml):
    write_case("result.py", RESULT)
    assert gate("zero-result", "--update-baseline", baseline=baseline, corpus="mine").status == 0
    before = baseline.read_text()
    assert "mine/result" in read_toml(baseline)["results"]
    assert gate("zero-result", "--update-baseline", baseline=baseline, k=CASE).status == 0
    outcome = cli("gate", "--update-baseline", baseline=baseline, k=CASE)
    assert outcome.status == 2
    assert "is the baseline of planted, and the target is vm" in outcome.output
    assert baseline.read_text() == before


def test_a_flaky_case_that_is_fixed_is_no_longer_exempt(gate, baseline, read_toml):
    line = read_toml(baseline)["results"][CASE]
    flaky = f'["{line}", "passes {line.split()[1]}"]'
    baseline.write_text(baseline.read_text().replace(f'"{line}"', flaky))
    assert [gate(each, baseline=baseline, k=CASE).status for each in ("none", "zero-result")] == [
        0,
        0,
    ]
    assert gate("none", "--update-baseline", baseline=baseline, k=CASE).status == 0
    assert gate("zero-result", baseline=baseline, k=CASE).status == 1


def test_a_run_that_exits_2_leaves_the_baseline_alone(gate, planted, wrapper):
    write_case("bad.py", "import no_such_module\n")
    outcome = gate("zero-result", "--update-baseline", corpus="mine", baseline=BASELINE)
    assert (outcome.status, read_junit(outcome)["mine/bad"]) == (2, ["error"])
    assert "no_such_module" in outcome.output
    # Once the run has begun, this target puts a directory in the report's way.
    block = "[ -f run/index.html ] && rm run/index.html && mkdir -p run/index.html/x"
    target = wrapper(f'{block}; exec {planted("zero-result")} "$@"')
    outcome = gate("none", "--update-baseline", target=target, baseline=BASELINE, out="run")
    assert (outcome.status, "cannot write to run" in outcome.output) == (2, True)
    assert not BASELINE.exists()


def test_an_entry_holds_only_in_its_version_range(gate, baseline, read_toml):
    baseline.write_text(baseline.read_text().replace("link =", 'versions = ">=1,<2"\nlink ='))
    listed = read_toml(baseline)["divergence"]
    assert gate("none", version="2.0.0", baseline=baseline).status == 0
    assert gate("zero-result", "--update-baseline", version="2.0.0", baseline=baseline).status == 0
    entries = read_toml(baseline)["divergence"]
    assert entries[: len(listed)] == listed
    assert {entry["versions"] for entry in entries[len(listed) :]} == {"==2.0.0"}
    assert gate("zero-result", version="1.9.0", baseline=baseline).status == 0


@pytest.mark.slow
def test_a_missing_feature_is_a_finding_that_a_baseline_can_list(cli, gate, planted):
    write_case("hooks.py", "# Needs: asyncgen-hooks\nprint(1)\n")
    outcome = gate("no-hooks", corpus="mine")
    (finding,) = outcome.list_findings("new")
    assert (outcome.status, finding["kind"], finding["count"]) == (1, "missing", 1)
    assert "the target, lacks asyncgen-hooks" in finding["title"]
    assert outcome.summary["score"]["not_run"] == 1
    assert gate("no-hooks", "--update-baseline", corpus="mine", baseline=BASELINE).status == 0
    assert gate("no-hooks", corpus="mine", baseline=BASELINE).status == 0
    assert (
        gate("no-hooks,no-finalise", corpus="mine", baseline=BASELINE, k="lifetimes/").status == 1
    )
    options = {
        "target": planted("no-hooks,no-finalise"),
        "baseline": BASELINE,
        "cases": 1,
        "seed": 1,
    }
    assert (cli("fuzz", "--update-baseline", **options)[0], cli("fuzz", **options)[0]) == (0, 0)


@pytest.mark.parametrize(
    ("fault", "pattern", "kinds"),
    [
        ("context-crash", "exception-state/", {"crash"}),
        ("no-finalise", "lifetimes/", {"missing"}),
        ("flaky-crash:12", "/generator/history-survivor", {"flaky", "crash"}),
        ("late-crash:30", "/generator/history-survivor", {"crash"}),
        ("late-value:30", "/generator/history-survivor", {"semantics"}),
    ],
)
def test_no_failure_is_dropped(gate, fault, pattern, kinds):
    outcome = gate(fault, k=pattern)
    assert outcome.status == 1
    assert {finding["kind"] for finding in outcome.list_findings("new")} & kinds


@pytest.mark.slow
def test_the_previous_build_exempts_only_what_it_does_too(gate, planted):
    write_case("continue.py", CONTINUE)
    options = {"previous": planted("zero-result"), "corpus": "mine"}
    assert gate("zero-result", **options).status == 0
    for faults, status, changes in [
        ("zero-result,continue-breaks", 1, {"regressed"}),
        ("no-result", 1, {"changed", "fixed"}),
        ("none", 0, {"fixed"}),
    ]:
        outcome = gate(faults, **options)
        assert outcome.status == status
        assert {finding["change"] for finding in outcome.list_findings()} == changes


def test_a_baseline_of_format_1_names_its_update_and_keeps_its_notes(gate, read_toml):
    shutil.copy(FORMAT_1, BASELINE)
    before = read_toml(BASELINE)["divergence"]
    outcome = gate("none", "--update-baseline", baseline=BASELINE, target="vm", k=CASE)
    assert (outcome.status, "does not name its implementation" in outcome.output) == (2, True)
    outcome = gate("no-result", baseline=BASELINE)
    assert outcome.status == 1
    assert f"{outcome.summary['repeat']} --update-baseline" in outcome.output
    assert gate("no-result", "--update-baseline", baseline=BASELINE).status == 0
    after = read_toml(BASELINE)
    assert (after["format"], after["implementation"]) == (2, "planted")
    for old, new in zip(before, after["divergence"], strict=False):
        assert all(old[key] == new[key] for key in ("id", "reason", "link", "versions"))
    assert BASELINE.read_text().startswith("# Written by the first release.")
    assert gate("no-result", baseline=BASELINE).status == 0


@pytest.mark.slow
def test_a_reproducer_becomes_a_case(gate):
    first = gate("zero-result")
    for finding in first.list_findings():
        write_case(f"{finding['id']}.py", first.read_reproducer(finding))
    for faults, verdict in ("zero-result", "new"), ("none", "passed"):
        assert set(gate(faults, corpus="mine", k="mine/").verdicts.values()) == {verdict}


def test_settings_are_used_from_a_subdirectory(cli, planted, wrapper, baseline, monkeypatch):
    wrapper(f'exec {planted("zero-result")} "$@"', "my build/python")
    Path("pyproject.toml").write_text(
        '[tool.yieldcheck]\ntarget = "my build/python"\nbaseline = "known.toml"\n'
    )
    Path("sub").mkdir()
    Path("sub/pyproject.toml").write_text("[project]\n")
    monkeypatch.chdir("sub")
    outcome = cli("gate", k=FEW)
    assert (outcome.status, outcome.verdicts[CASE]) == (0, "known")


def test_a_hang_is_a_finding(gate):
    write_case("continue.py", CONTINUE)
    outcome = gate("hang", corpus="mine", k="mine/", timeout_scale=0.1)
    assert (outcome.status, "hang" in {each["kind"] for each in outcome.list_findings()}) == (
        1,
        True,
    )
