import gc
import sys
class Base:
    @classmethod
    def get_value(cls):
        return 1
    @classmethod
    def generate(cls):
        return (yield 2)
def identity(function):
    return function
def wrap(function):
    return lambda *a, **k: function(*a, **k)
class Manager0:
    def __enter__(self):
        log("enter")
        return 3
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        step(g0, "throw", KeyError(4))
class Owner0(Base):
    __private = 5
    def run(self, items=(1, 2), x=0):
        log((yield __class__))
        with Manager0():
            step(g0, "throw", KeyError(6))
            log(next(g0))
def gen0(items=(1, 2), x=0):
    return Owner0().run(*[items, x])
def func0(items=(1, 2), x=0):
    look_frame(sys._getframe())
    for item in gen0():
        log(x)
    pass
def gen1(items=(1, 2), x=0):
    log((yield 7))
    try:
        raise IndexError(8)
    finally:
        with Manager0() as x:
            for item in items:
                with Manager0():
                    with Manager0() as x:
                        x = (yield 9)
                        log((yield 10))
            else:
                yield from {11: 0}
                yield from items
            return func0((12, 13))
    log(14)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen1()
g0 = gen1()
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 15)
g0 = gen1()
for _ in range(3):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
step(g0, "__next__")
g0 = gen1()
for _ in range(4):
    step(g0, "__next__")
g0 = gen0([16, 17], 18)
log(19)
look_frame(g0 and g0.gi_frame)
step(g0, "throw", BaseException(20))
g0 = None
log(21)
op = other = c0 = a0 = None
log(22)
g1 = kept = None
