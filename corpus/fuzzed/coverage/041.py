import gc
import sys
import weakref
def gen0(items=(1, 2), x=0):
    try:
        try:
            raise KeyError(1)
        except KeyError as error:
            yield from {2: 0}
            log(ref and ref() is None)
            raise KeyError(3) from None
        raise None
    except BaseException as error:
        log([[4, 5, x, (yield from "ab"), [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], []]].count(6))
        log(ref and ref() is None)
        raise KeyError(7)
    try:
        raise KeyError(8)
    except KeyError as error:
        log((yield from (9, 10)))
        log(11)
        raise BaseException(12) from None
    x = (yield from [13])
def gen1(items=(1, 2), x=0):
    try:
        raise IndexError(14)
    except IndexError:
        log([15, 16][not len({not (yield (x, (yield 17))), not (yield from gen0())}):])
        log((yield from gen0([18])))
def gen2(items=(1, 2), x=0):
    return (yield from gen0(x=19))
def gen3(items=(), x=None, *rest, **extra):
    try:
        raise KeyError(20)
    except KeyError:
        yield from gen2()
def gen4(items=(1, 2), x=0):
    return (yield from gen3({21: 0}))
def gen5(items=(1, 2), x=0):
    try:
        log((yield from gen4()))
    except BaseException as error:
        log(22)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen5()
g0 = gen1()
for _ in range(4):
    step(g0, "__next__")
g0 = gen5(*[[23, 24]], **{"x": 25})
step(g0, "__next__")
try:
    raise IndexError(26)
except IndexError as error:
    step(g0, "send", 27)
step(g0, "throw", KeyError)
try:
    raise IndexError(28)
except IndexError as error:
    step(g0, "throw", IndexError(29))
g0 = gen5((30, 31))
step(g0, "__next__")
log([name for name in dir(g0) if name[0] != "_"])
step(g1, "__next__")
