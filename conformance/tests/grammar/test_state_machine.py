"""Hypothesis drives the same live generators on CPython and on the VM, one operation at a time."""

import inspect

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

import yieldvm
from yieldcheck.portable.recording import context_chain, show

BODIES = """
def plain(inner):
    events.append((yield 1))
    return (yield 2)

def stubborn(inner):
    for turn in range(4):
        try:
            yield turn
        except BaseException as error:
            events.append(error)

def handling(inner):
    try:
        raise IndexError(0)
    except IndexError:
        yield 1
        raise
    finally:
        yield 2

def delegating(inner):
    try:
        events.append((yield from inner))
    except KeyError as error:
        yield error
    finally:
        events.append("left")

def looping(inner):
    for item in inner:
        yield item
    raise StopIteration(1)

def reentering(inner):
    yield 1
    yield next(made[-1])

def expression(inner):
    return (item for item in inner)
"""
CODE = compile(BODIES, "<bodies>", "exec")
NAMES = ["delegating", "plain", "stubborn", "handling", "looping", "reentering", "expression"]
ERRORS = [KeyError, GeneratorExit, StopIteration, BaseException]


class World:
    def __init__(self, execute):
        self.made, self.events = [], []
        self.variables = {"made": self.made, "events": self.events}
        execute(CODE, self.variables)

    def apply(self, place, method, *arguments):
        try:
            self.events.append(getattr(self.made[place], method)(*arguments))
        except BaseException as error:
            self.events.append([error, str(error), error.__cause__, context_chain(error)])

    def view(self):
        states = [
            (inspect.getgeneratorstate(each), each.gi_frame and each.gi_frame.f_lineno)
            for each in self.made
        ]
        delegates = [[each.gi_yieldfrom is other for other in self.made] for each in self.made]
        return show(self.events), states, delegates


class Generators(RuleBasedStateMachine):
    places = Bundle("places")
    execute = staticmethod(yieldvm.execute)

    def __init__(self):
        super().__init__()
        self.worlds = World(exec), World(self.execute)

    @rule(target=places, name=st.sampled_from(NAMES), inner=st.none() | places)
    def create(self, name, inner):
        for world in self.worlds:
            world.made.append(world.variables[name]([3, 4] if inner is None else world.made[inner]))
        return len(world.made) - 1

    @rule(place=places, times=st.integers(1, 3))
    def advance(self, place, times):
        for world in self.worlds * times:
            world.apply(place, "__next__")

    @rule(place=places, value=st.sampled_from([None, 5, (6, 7)]))
    def send(self, place, value):
        for world in self.worlds:
            world.apply(place, "send", value)

    @rule(place=places, error=st.sampled_from(ERRORS), is_class=st.booleans())
    def throw(self, place, error, is_class):
        for world in self.worlds:
            world.apply(place, "throw", error if is_class else error(8))

    @rule(place=places)
    def close(self, place):
        for world in self.worlds:
            world.apply(place, "close")

    @invariant()
    def worlds_agree(self):
        assert self.worlds[0].view() == self.worlds[1].view()

    def teardown(self):
        """Run each to its end, so that no finaliser complains during a later test."""
        for world in self.worlds:
            for place in [*range(len(world.made))] * 8:
                world.apply(place, "close")


SEEDED = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, stateful_step_count=30
)


def test_live_generators_agree():
    run_state_machine_as_test(Generators, settings=SEEDED)


def test_the_machine_notices_a_difference():
    class Forgetful(Generators):
        @staticmethod
        def execute(code, variables):
            source = BODIES.replace("return (yield 2)", "yield 2")
            yieldvm.execute(compile(source, "<bodies>", "exec"), variables)

    with pytest.raises(AssertionError):
        until_failure = settings(SEEDED, phases=["generate"], max_examples=2000)
        run_state_machine_as_test(Forgetful, settings=until_failure)
