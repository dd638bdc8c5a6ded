"""An exclusion reaches the steps that meet its bug indirectly."""

import pytest

from yieldcheck.baseline.schema import BaselineEntry, StopCondition
from yieldcheck.model.case import Case
from yieldcheck.sides.pair import Pair
from yieldcheck.verdict.exclusions import Exclusions, restrict_cases

PROGRAM = """class Stop(StopIteration):
    pass
class Source:
    def __iter__(self):
        return self
    def __next__(self):
        pass
    def __getattr__(self, name):
        raise KeyError(name)
def inner():
    yield
def outer(delegate):
    yield from delegate
"""
START = 'g1 = inner()\ng0 = outer(g1)\nstep(g0, "__next__")\n'


@pytest.fixture(scope="module")
def pair():
    with Pair("cpython", "cpython") as pair:
        yield pair


def restrict_driver(pair, driver, **exclusion):
    exclusions = Exclusions.collect([BaselineEntry("bug", **exclusion)])
    (restricted,) = restrict_cases(pair, [Case(PROGRAM, START + driver)], exclusions)
    return restricted.case.driver.removeprefix(START)


def test_a_drivers_construct_is_recognised_by_its_programs_classes(pair):
    kept = 'step(g0, "throw", KeyError)\n'
    driver = 'step(g0, "throw", Stop(1))\n' + kept
    assert restrict_driver(pair, driver, disable=["throw-stopiteration"]) == "pass\n" + kept


def test_a_forwarded_throw_meets_the_state_of_the_delegate(pair):
    condition = StopCondition(operation="throw", state="finished")
    throw, finish = 'step(g0, "throw", KeyError)\n', 'step(g1, "close")\n'
    assert restrict_driver(pair, throw, stop_before=condition) == throw
    assert restrict_driver(pair, finish + throw, stop_before=condition) == finish + "pass\n"


def test_a_delegates_getattr_does_not_hide_later_steps(pair):
    condition = StopCondition(operation="throw", state="created")
    kept = 'g0 = outer(Source())\nstep(g0, "__next__")\nstep(g0, "close")\n'
    driver = kept + 'step(inner(), "throw", KeyError)\n'
    assert restrict_driver(pair, driver, stop_before=condition) == kept + "pass\n"
