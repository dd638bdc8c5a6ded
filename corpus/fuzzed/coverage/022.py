import gc
import sys
import weakref
class Manager0:
    def __enter__(self):
        log("enter")
        step(g0, "throw", int)
        return False
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
def gen0(items=(1, 2), x=0):
    with [Manager0(), (yield from items)][0]:
        log((yield from (1, 2)))
        return
    return 3
class Source0:
    def __init__(self):
        self.items = iter(range(2))
    def __next__(self):
        log("next")
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        for item in self.items:
            pass
            log(next(g1))
            break
        raise StopIteration([4])
    def close(self):
        log("close")
        for item in self.items:
            pass
            break
        return 5
def gen1(items=(1, 2), x=0):
    with Manager0() as x:
        log((yield 6))
        raise
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1([], (7,))))
    except RuntimeError as error:
        caught(error)
        yield 8
        return (yield 9)
def gen3(items=(), x=None, *rest, **extra):
    return (yield from gen1())
def gen4(items=(), x=None, *rest, **extra):
    return (yield from gen0([10, 11], (12, 13)))
def gen5(items=(), x=None, *rest, **extra):
    try:
        log((yield from gen4([14])))
    except BaseException:
        log(15)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen5()
g0 = gen5([16, 17], 18)
for _ in range(4):
    step(g0, "__next__")
g0 = gen3()
step(g0, "__next__")
step(g0, "throw", GeneratorExit, StopIteration(19), (20, 21))
ref = weakref.ref(g0 or gen0, lambda _: log(22))
g0 = gen4()
log(23)
log(ref() is None)
g0 = gen5(x=24)
step(g0, "__next__")
step(g0, "__next__")
step(g0, "throw", KeyError, 25, 26)
step(g1, "send", (27,))
look(g1)
try:
    with Manager0():
        log(next(g0))
except BaseException as error:
    caught(error)
