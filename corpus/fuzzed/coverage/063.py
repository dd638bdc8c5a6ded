import gc
import sys
def gen0(items=(1, 2), x=0):
    try:
        raise KeyError(1)
    except KeyError as error:
        log((yield 2))
        log(3)
    yield from items
def gen1(items=(1, 2), x=0):
    return (lambda: [(yield), (yield ((yield from gen0((4, 5), None)) if 6 else (lambda: x)()))])()
def gen2(items=(1, 2), x=0):
    return (yield from gen1())
def gen3(items=(), x=None, *rest, **extra):
    try:
        log((yield from gen1(x=None)))
    except BaseException:
        log(x)
        look(g0)
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except Exception:
        log((yield 7))
        look(g1)
def gen5(items=(1, 2), x=0):
    try:
        log((yield from gen4(range(2), 8)))
    except GeneratorExit:
        log(9)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5()
g0 = gen1(*[range(2)], **{"x": 10})
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 11)
g0 = gen4()
step(g0, "__next__")
step(g0, "__next__")
step(g0, "send", 12)
look(g0)
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    try:
        log(view.get("x", 13))
        log(len(view), len(list(view)), len(view.keys()))
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
g0 = gen5({14: 0}, 15)
step(g0, "__next__")
step(g0, "__next__")
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    step(g0, "throw", KeyError(16))
    try:
        log("extra" in view)
        log(view.get([], 17))
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
step(g0, "throw", KeyError(18))
look(g0)
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    step(g0, "send", 19)
    try:
        log(len(view.values()), dict(view.items()))
        log(len(view), len(list(view)), len(view.keys()))
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
