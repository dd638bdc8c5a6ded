"""Each hazard is recorded in its situation, and not in a similar one that CPython handles well."""

import gc
import sys

import pytest

import yieldvm
from yieldvm import hazards

PRELUDE = """
import gc, sys
class Key:
    def __init__(self, action): self.action = action
    def __hash__(self): self.action(); return hash("x")
    def __eq__(self, other): return other == "x"
class Token:
    def __del__(self): pass
def bare(x=0): yield
def collect(*generators):
    cycle = [*generators]
    cycle.append(cycle)
    list(map(next, generators))
    del cycle, generators
    gc.collect()
def attempt(function, tracer=None):
    sys.settrace(tracer)
    try: function()
    except TypeError: pass
    sys.settrace(None)
def ignore(*event): pass
g = bare()
frame = g.gi_frame
view = frame.f_locals
"""
PROLOGUE_HAZARD = hazards.PROLOGUE_FAILS_UNDER_TOOL if sys.version_info >= (3, 15) else None


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("view[Key(g.close)] = 1", hazards.FRAME_ENDS_IN_LOCALS_ACCESS),
        ("view.get(Key(g.close))", None),
        ("g.close(); view.get(Key(frame.clear))", hazards.FRAME_CLEARED_IN_LOCALS_ACCESS),
        (
            "key = Key(int); new = {key: 1}; key.action = len; attempt(lambda: view.__ior__(new))",
            hazards.LOCALS_UPDATE_FAILS,
        ),
        ("view |= {Key(int): 1}", None),
        ("gc.collect(); collect(bare(), bare())", hazards.FINALIZERS_SHARE_COLLECTION),
        ("collect(bare(), bare())", None),
        ("attempt(lambda: Token() + 1, ignore)", hazards.FINALIZER_BESIDE_RAISE_EVENT),
        ("attempt(lambda: [] + 1, ignore)", None),
        ("attempt(lambda: Token() + 1)", None),
        ("attempt(lambda: (item for item in 0), ignore)", PROLOGUE_HAZARD),
        ("attempt(lambda: (item for item in 0))", None),
        (
            "frame.f_trace_opcodes = True; attempt(lambda: [next(g), sys.setprofile(ignore), "
            "next(g, 0), sys.setprofile(None)], ignore)",
            hazards.TOOL_JOINS_OPCODE_TRACING,
        ),
        ("next(g); attempt(g.close, ignore)", hazards.CLOSED_AFTER_TOOL_STARTS),
        ("attempt(lambda: (next(g), g.close()), ignore)", None),
    ],
)
def test_hazard_is_recorded_only_in_its_situation(statement, expected):
    code, namespace, callbacks = (
        compile(PRELUDE + statement, "<guest>", "exec"),
        {},
        gc.callbacks[:],
    )
    gc.freeze()
    try:
        hazards.watch(())
        hazards.take()
        yieldvm.execute(code, namespace)
        recorded = hazards.take().keys() - {hazards.KEPT_FRAME_IS_ABANDONED}
    finally:
        gc.callbacks[:] = callbacks
        gc.unfreeze()
    assert recorded == ({expected} if expected else set())
