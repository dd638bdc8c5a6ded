import gc
import sys
import weakref
def gen0(items=(1, 2), x=0):
    step(g1, "send", 1)
    try:
        raise KeyError
    finally:
        try:
            yield None
        finally:
            x = (yield 2)
            handling(sys.exc_info())
            pass
    log(next(g1))
def func0(items=(1, 2), x=0):
    log(next(g1))
def gen1(items=(1, 2), x=0):
    return (yield from gen0())
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1(range(2), 3)
    finally:
        handling(sys.exc_info())
        yield 4
        raise IndexError(5)
def gen3(items=(1, 2), x=0):
    return (yield from gen2(range(2), 6))
def gen4(items=(1, 2), x=0):
    try:
        yield from gen3([(KeyError, 7)])
    finally:
        log(8)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen4()
g0 = gen4([])
for _ in range(4):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
g0 = gen4()
step(g0, "__next__")
step(g0, "__next__")
step(g1, "__next__")
handling(sys.exc_info())
step(g0, "send", ())
g0 = gen4(x=9)
step(g0, "__next__")
step(g0, "__next__")
step(g0, "send", 10)
ref = weakref.ref(g1 or gen0, lambda _: log(11))
cycle = [g0]
cycle.append(cycle)
cycle = None
g0 = gen4([12, 13], 14)
log(15)
gc.collect()
log(ref() is None)
step(g0, "send", 16)
