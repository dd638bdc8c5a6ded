import gc
import sys
def gen0(items=(1, 2), x=0):
    yield from [1, 2]
    try:
        raise KeyError(3)
    except KeyError as error:
        log((yield from g1))
        log((yield 4))
        x, *y = g0
    return None
class Source0:
    def __getitem__(self, index):
        log(next(g0))
        return [5, 6][index]
def gen1(items=(1, 2), x=0):
    try:
        raise KeyError(7)
    except KeyError as error:
        try:
            yield 8
            yield 9
        finally:
            pass
        pass
    log((yield from gen0()))
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen0({10: 0})))
    except:
        log(11)
        pass
def gen3(items=(1, 2), x=0):
    return (yield from gen2([]))
def gen4(items=(1, 2), x=0):
    return (yield from gen1())
def gen5(items=(1, 2), x=0):
    try:
        raise KeyError(12)
    except KeyError:
        yield from gen4()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5()
g0 = gen5([])
for _ in range(3):
    step(g0, "__next__")
    look(g0)
g0 = gen5([13], 14)
try:
    log(list(gen5()))
except BaseException as error:
    caught(error)
try:
    raise IndexError(15)
except IndexError as error:
    step(g0, "throw", StopIteration)
    look(g1)
look(g1)
step(g0, "close")
g0 = gen1()
step(g0, "__next__")
for _ in range(4):
    step(g0, "throw", KeyError(16))
    look(g0)
step(g0, "throw", KeyError(17))
g0 = None
log(18)
op = other = c0 = a0 = None
log(19)
g1 = kept = None
