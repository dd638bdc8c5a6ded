"""CPython's own bugs are kept out of cases, and nothing else is."""

from contextlib import closing

import pytest

from yieldcheck.baseline.reading import read_baseline
from yieldcheck.corpus import DATA
from yieldcheck.grammar.cases import grammar_for
from yieldcheck.model.case import Case
from yieldcheck.verdict.exclusions import Exclusions, restrict_cases
from yieldcheck.verdict.generated import compare_batch
from yieldcheck.verdict.replay import (
    read_builtin_baseline,
    replay_builtin_entries,
    verify_exclusions,
)
from yieldcheck.verdict.run_sides import SideNames, Sides

PROGRAM = """import sys
class Stop(StopIteration):
    def __init__(self):
        pass
class Source:
    def __iter__(self):
        return self
    def __next__(self):
        raise Stop
def gen():
    yield from Source()
"""
CRASH_CPYTHON = 'step(gen(), "__next__")\n'
DIVERGE = 'log("yieldvm" in sys.modules)\n'


@pytest.fixture(scope="module")
def sides():
    with closing(Sides(SideNames("cpython", "vm"))) as sides:
        yield sides


@pytest.fixture(scope="module")
def entries(sides):
    listed = read_builtin_baseline(*sides.pair.infos).divergence
    return [replay.entry for replay in replay_builtin_entries(sides, listed)]


@pytest.mark.parametrize(
    ("driver", "diverged"),
    [(CRASH_CPYTHON + "log(1)\n", 0), (CRASH_CPYTHON + DIVERGE, 1), (DIVERGE + CRASH_CPYTHON, 1)],
)
def test_only_the_step_that_meets_a_hazard_is_left_out(sides, entries, driver, diverged):
    result = compare_batch(sides, [Case(PROGRAM, driver)], Exclusions.collect(entries))
    assert result.totals.diverged == diverged
    assert result.totals.removed_steps == {"stop-has-no-value": 1}


def test_without_the_builtin_baseline_cpythons_bug_is_a_divergence(sides):
    result = compare_batch(sides, [Case(PROGRAM, CRASH_CPYTHON)], Exclusions.collect([]))
    assert result.changes[0].divergence.oracle_trace.endswith("crash SIGSEGV")


def test_each_entry_meets_its_own_exclusion(sides, entries):
    assert entries
    for entry, verified in zip(entries, verify_exclusions(sides.pair, entries), strict=True):
        assert verified.stop_conditions == entry.stop_conditions, entry.id
        assert (verified.disable, verified.ignore) == (entry.disable, entry.ignore), entry.id


def test_hazards_alter_at_most_one_case_in_a_hundred(sides, entries):
    cases = grammar_for(sides.pair.features).seeded(7, range(0, 8000, 2))
    restricted = restrict_cases(sides.pair, cases, Exclusions.collect(entries))
    assert 0 < sum(bool(each.removed_steps) for each in restricted) <= len(cases) / 100


@pytest.mark.parametrize(
    "path", sorted((DATA / "known").glob("*.toml")), ids=lambda path: path.stem
)
def test_each_shipped_baseline_opens_and_says_why(path):
    baseline = read_baseline(path)
    assert baseline.divergence
    assert all(entry.reason or entry.title for entry in baseline.divergence)
    assert path.stat().st_size < 400_000
