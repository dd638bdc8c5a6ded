import gc
import sys
def gen0(items=(1, 2), x=0):
    try:
        log((yield tuple(items)))
        try:
            yield False
            log((yield from list(items)))
            raise StopIteration(1)
        finally:
            log(2)
            raise KeyError(3) from KeyError
        yield [4]
    finally:
        look_frame(kept)
        log((yield from [5]))
        look_frame(kept)
    x = (yield 6)
    raise KeyError
def gen1(items=(1, 2), x=0):
    log(7)
    try:
        try:
            x = (yield 8)
        finally:
            log((yield (yield from items)))
            handling(sys.exc_info())
            raise saved
    finally:
        raise saved
    log(9)
    return 10
def gen2(items=(1, 2), x=0):
    return (yield from gen1([11, 12], 13))
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen2([], StopIteration)))
    except RuntimeError:
        log((yield ()))
        handling(sys.exc_info())
        raise KeyError(14) from KeyError(15)
def gen4(items=(1, 2), x=0):
    return (yield from gen3())
def gen5(items=(1, 2), x=0):
    try:
        log((yield from gen4()))
    except KeyError:
        yield 16
        handling(sys.exc_info())
        raise BaseException(17) from IndexError(18)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(19)
g1 = gen5(iter([20, 21]), StopIteration)
g0 = gen2(range(2))
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 22)
g0 = gen5()
for _ in range(4):
    step(g0, "__next__")
step(g0, "__next__")
kept = g0 and g0.gi_frame
cycle = [g0]
cycle.append(cycle)
cycle = None
g0 = gen5([23])
log(24)
gc.collect()
look_frame(kept)
look_frame(kept)
try:
    log(all(g1))
except BaseException as error:
    caught(error)
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
for _ in range(4):
    step(g0, "throw", GeneratorExit)
    handling(sys.exc_info())
step(kept, "clear")
