import gc
import sys
import weakref
def gen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield from tuple(items)
        except Exception:
            pass
        handling(sys.exc_info())
def gen1(items=(1, 2), x=0):
    try:
        raise IndexError(1)
    except IndexError:
        yield from gen0()
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1()
    finally:
        look(g0)
        log((yield from gen1([2, 3], x)))
        handling(sys.exc_info())
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(4)
    except KeyError:
        yield from gen2()
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen3(())))
    except Exception as error:
        yield 5
        look_frame(sys._getframe())
def gen5(items=(1, 2), x=0):
    return (yield from gen4(range(2), 6))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen2((None, 7), None)
g0 = gen5()
for _ in range(4):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
g0 = gen4([8, 9], 10)
for _ in range(4):
    step(g0, "__next__")
for _ in range(4):
    step(g0, "throw", KeyError(11))
    look_frame(g0 and g0.gi_frame)
ref = weakref.ref(g0 or gen0, lambda _: log(12))
cycle = [g0]
cycle.append(cycle)
cycle = None
g0 = gen0([], 13)
log(14)
gc.collect()
log(ref() is None)
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
try:
    log(g1.throw(IndexError(15)))
except BaseException as error:
    caught(error)
look_frame(g0 and g0.gi_frame)
try:
    gen5().throw(IndexError(16))
except BaseException as error:
    step(g0, "throw", error)
