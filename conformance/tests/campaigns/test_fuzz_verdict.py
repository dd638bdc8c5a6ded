"""What makes `fuzz` pass or fail: exclusions, the previous build, and faults that come late."""

from pathlib import Path

import pytest

BASELINE = Path("known.toml")
THROW_FINISHED = '''\
[[divergence]]
id = "throw-finished"
difference = ["1- KeyError", "1+ StopIteration"]
reproducer = """
g = (n for n in ())
list(g)
try:
    g.throw(KeyError)
except Exception as error:
    print(type(error).__name__)
"""
'''
EXACT = 'stop_before = {operation = "throw", state = "finished"}\n'


@pytest.fixture
def fuzz(cli, planted):
    def run_fuzz(faults, *words, **options):
        return cli("fuzz", *words, **{"target": planted(faults), "seed": 1, "cases": 48, **options})

    return run_fuzz


@pytest.mark.slow
def test_an_update_makes_this_seed_and_others_green_but_not_another_fault(fuzz, read_toml):
    faults = "throw-finished,never-suspended"
    assert fuzz(faults, "--update-baseline", baseline=BASELINE, seed=2, cases=112).status == 0
    entries = read_toml(BASELINE)["divergence"]
    assert {"operation": "throw", "state": "finished"}.items() <= next(
        each["stop_before"].items() for each in entries if "stop_before" in each
    )
    assert ["cr_suspended"] in [each.get("ignore") for each in entries]
    for seed in 2, 3:
        outcome = fuzz(faults, baseline=BASELINE, seed=seed, cases=320)
        assert outcome.status == 0
        assert 0.8 < outcome.summary["compared_share"] < 1
        assert any(each["excluded_steps"] for each in outcome.list_findings("known"))
    outcome = fuzz(f"{faults},zero-result", baseline=BASELINE, seed=3)
    assert outcome.status == 1
    assert all("yield from" in outcome.read_reproducer(f) for f in outcome.list_findings("new"))


def test_a_copied_entry_works_as_a_first_baseline(fuzz):
    outcome = fuzz("never-suspended", seed=2, cases=112)
    BASELINE.write_text("\n".join(each["baseline_entry"] for each in outcome.list_findings("new")))
    again = fuzz("never-suspended", baseline=BASELINE, seed=2, cases=112)
    assert (outcome.status, again.status) == (1, 0)


@pytest.mark.slow
def test_a_second_crash_is_not_hidden_by_the_first(fuzz):
    assert fuzz("frame-crash", "--update-baseline", baseline=BASELINE, cases=32).status == 0
    outcome = fuzz("frame-crash,value-crash", baseline=BASELINE, cases=32)
    assert (outcome.status, outcome.list_findings("new")[0]["kind"]) == (1, "crash")


@pytest.mark.parametrize(
    ("exclusion", "faults", "status", "message"),
    [
        (EXACT, "throw-finished", 0, "avoided in"),
        (EXACT, "throw-delegating", 1, "excludes nothing: its reproducer agrees again"),
        ('stop_before = {operation = "close"}\n', "throw-finished", 1, "meets nothing"),
        ('ignore = ["exc_info"]\n', "throw-finished", 1, "meets nothing"),
    ],
    ids=["verified", "fixed", "unrelated step", "unrelated observation"],
)
def test_an_exclusion_applies_only_if_its_reproducer_meets_it(
    fuzz, exclusion, faults, status, message
):
    BASELINE.write_text(THROW_FINISHED + exclusion)
    outcome = fuzz(faults, baseline=BASELINE)
    assert (outcome.status, message in outcome.output) == (status, True)


def test_exclusions_that_leave_under_half_give_no_verdict(fuzz):
    wide = 'stop_before = {kind = "generator"}\n'
    BASELINE.write_text(THROW_FINISHED + wide)
    outcome = fuzz("throw-finished", baseline=BASELINE)
    assert (outcome.status, "The widest is that of throw-finished" in outcome.output) == (2, True)


@pytest.mark.slow
def test_a_bug_that_no_exclusion_avoids_names_previous(fuzz, planted):
    outcome = fuzz("late-value:20", "--update-baseline", baseline=BASELINE)
    assert (outcome.status, "--previous" in outcome.output) == (1, True)
    assert fuzz("late-value:20", previous=planted("late-value:20")).status == 0


def test_an_update_does_not_erase_a_crash_that_came_once(fuzz, planted, wrapper):
    is_batch = '[ "$(grep -c "def gen" "$1")" -gt 12 ] && mkdir once 2>/dev/null'
    target = wrapper(
        f'{is_batch} && exec {planted("late-crash:5")} "$1"; exec {planted("none")} "$1"'
    )
    outcome = fuzz("none", "--update-baseline", target=target, baseline=BASELINE, cases=64)
    assert (outcome.status, outcome.list_findings("new")[0]["kind"]) == (1, "flaky")


def test_a_reproducer_that_fails_on_both_sides_is_not_taken_for_fixed(fuzz):
    BASELINE.write_text(THROW_FINISHED.replace("list(g)", "import absent") + EXACT)
    assert "its reproducer fails on both sides" in fuzz("none", baseline=BASELINE, cases=1).output


@pytest.mark.slow
def test_the_previous_build_hides_no_second_fault_in_the_same_operation(fuzz, planted):
    previous = planted("throw-finished,zero-result")
    assert fuzz("throw-finished,zero-result", previous=previous).status == 0
    outcome = fuzz("throw-finished,throw-delegating", previous=previous)
    assert outcome.status == 1
    changes = {
        each["change"]: outcome.read_reproducer(each)
        for each in outcome.list_findings()
        if each["change"]
    }
    assert changes.keys() == {"regressed", "fixed"}
    assert ".throw(" in changes["regressed"]


@pytest.mark.parametrize("fault", ["flaky-crash:5", "late-crash:30", "late-value:30"])
def test_a_fault_that_no_case_shows_alone_fails(fuzz, fault):
    outcome = fuzz(fault, cases=160)
    assert (outcome.status, outcome.summary["unreduced"]) == (1, 0)
    assert outcome.list_findings("new")


def test_a_panic_that_needs_a_whole_batch_fails(cli, wrapper):
    target = wrapper('[ "$(grep -c "def gen" "$1")" -gt 12 ] && exit 101; exec "$PYTHON" -S "$1"')
    outcome = cli("fuzz", target=target, seed=1, cases=64, time=1)
    assert (outcome.status, "exit status 101" in outcome.output) == (1, True)


def test_a_cpython_that_cannot_trace_lacks_a_feature(cli, wrapper):
    prologue = "import runpy, sys; sys.settrace = id; runpy.run_path(sys.argv[1], None, '__main__')"
    outcome = cli("fuzz", target=wrapper(f'exec "$PYTHON" -S -c "{prologue}" "$1"'), cases=1)
    assert (outcome.status, "lacks settrace" in outcome.output) == (1, True)


def test_a_divergence_fails_and_has_a_reproducer_when_time_is_up(fuzz):
    outcome = fuzz("throw-finished", time=1e-6)
    assert (outcome.status, len(outcome.list_findings("new")) > 0) == (1, True)
