import gc
import sys
def gen0(items=(1, 2), x=0):
    handling(sys.exc_info())
    if (x := (yield from (None, 1))):
        try:
            try:
                yield 2
            finally:
                handling(sys.exc_info())
                try:
                    yield from (3, 4)
                    log(5)
                finally:
                    log(6)
                yield from [7, 8]
            pass
        finally:
            handling(sys.exc_info())
            if x:
                yield from [9, 10]
                del x
        return x
    yield from items
    return 11
def gen1(items=(1, 2), x=0):
    try:
        return 12
    finally:
        yield x
def gen2(items=(1, 2), x=0):
    return (lambda: [(yield), (yield from gen1())])()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(13)
g1 = gen2([])
g0 = gen2(range(2), 14)
for _ in range(3):
    step(g0, "__next__")
g0 = gen1()
step(g0, "__next__")
for _ in range(6):
    try:
        gen0().throw(IndexError(15))
    except BaseException as error:
        step(g0, "throw", error)
step(g0, "send", g0)
g0 = gen2((16, 17), 18)
log(19)
gc.collect()
g0 = gen2(x=None)
step(g0, "__next__")
step(g0, "__next__")
try:
    gen2([20, 21]).throw(IndexError(22))
except BaseException as error:
    step(g0, "throw", KeyError(23))
g0 = gen2()
log(24)
try:
    raise IndexError(25)
except IndexError as error:
    step(g0, "__next__")
g0 = None
log(26)
op = other = c0 = a0 = None
log(27)
g1 = kept = None
