import gc
import sys
import itertools
import functools
import collections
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
class Error0(StopIteration):
    pass
class Broken0(KeyError):
    def __new__(cls, *arguments):
        return "ab"
class Owner0(Base):
    __private = 3
    @wrap
    def run(self, items=(1, 2), x=0):
        for item in (item for item in [None] if __class__):
            yield from tuple(items)
        x = (yield)
def gen0(items=(1, 2), x=0):
    return Owner0().run(items, x)
def gen1(items=(1, 2), x=0):
    try:
        raise IndexError(4)
    except IndexError:
        log((yield from zip(gen0([]), gen0([5, 6], 7))))
        yield from itertools.takewhile(bool, gen0())
    pass
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen1({8: 0}, 9)
g0 = gen0([10, 11])
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", None)
g0 = gen1([12, 13])
g0 = gen1((14, 15))
log(16)
step(g0, "send", 17)
step(g0, "__next__")
g0 = gen1([18, 19], None)
step(g0, "__next__")
step(g0, "__next__")
try:
    log(len(bytearray(map(bool, gen1()))))
except BaseException as error:
    caught(error)
look(g0)
step(g0, "__next__")
g0 = None
log(20)
op = other = c0 = a0 = None
log(21)
g1 = kept = None
