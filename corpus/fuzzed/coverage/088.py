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
class Owner0(Base):
    __private = 3
    @identity
    def run(self, items=(1, 2), x=0):
        try:
            yield None
        finally:
            look_frame(kept)
def gen0(items=(1, 2), x=0):
    return Owner0().run(items, x)
def func0(items=(1, 2), x=0):
    x = 4
    step(g1, "throw", KeyError(5))
class Owner1(Base):
    __private = 6
    def run(self, items=(1, 2), x=0):
        try:
            try:
                yield 7
                log((yield super().get_value()))
                return func0(x=self.__private)
            finally:
                look(g1)
                log((yield x))
                yield None
        finally:
            look_frame(kept)
def gen1(items=(1, 2), x=0):
    return Owner1().run(items, x)
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except KeyError as error:
        log(8)
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(9)
    except KeyError:
        yield from gen2(x=10)
def gen4(items=(1, 2), x=0):
    return (yield from gen3(x=11))
def gen5(items=(1, 2), x=0):
    return (yield from gen4())
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen5()
except BaseException as error:
    caught(error)
try:
    g0 = gen4()
except BaseException as error:
    caught(error)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 12)
try:
    g0 = gen5([13, 14], 15)
except BaseException as error:
    caught(error)
for _ in range(4):
    step(g0, "__next__")
for _ in range(3):
    step(kept, "clear")
    look_frame(kept)
step(g0, "throw", KeyError, None, None)
try:
    g0 = gen2(x=16)
except BaseException as error:
    caught(error)
kept = g0 and g0.gi_frame
for _ in range(4):
    try:
        log(next(g1))
    except BaseException as error:
        caught(error)
    look(g0)
step(g0, "__next__")
g0 = None
log(17)
op = other = c0 = a0 = None
log(18)
g1 = kept = None
