import gc
import sys
import itertools
import functools
import collections
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
class Source0:
    def __iter__(self):
        log((yield from iter([1, 2])))
def gen0(items=(1, 2), x=0):
    iterations = [0, 1, 1]
    while iterations.pop() and not (yield from Source0()):
        def inner():
            x = 3
            yield 4
            yield from Source0()
        items = inner()
        yield from items
        raise KeyError
    x = (yield [[x, {}[5]] for x in Source0()])
    return 6
def gen1(items=(1, 2), x=0):
    yield Token0(7)
    for item in [8, 9]:
        log((yield from Source0()))
    for item in gen0(x=Token0(10)):
        yield from (11, 12)
        x = Token0(13)
    return 14
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except BaseException as error:
        x = (yield 15)
        log(x)
        raise KeyError(16)
def gen3(items=(1, 2), x=0):
    return (yield from gen0(x=Token0(17)))
def gen4(items=(1, 2), x=0):
    return (yield from gen1())
def gen5(items=(1, 2), x=0):
    return (yield from gen4(iter([18, 19]), 20))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5(range(2))
g0 = gen5()
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", Token0(21))
g0 = gen5()
for _ in range(4):
    step(g0, "__next__")
try:
    it = itertools.filterfalse(None, gen5())
    for _ in range(3):
        log(next(it))
        step(g0, "throw", KeyError(22))
except BaseException as error:
    caught(error)
g0 = gen3(x=Token0(23))
step(g0, "__next__")
step(g0, "__next__")
try:
    gen5().throw(IndexError(24))
except BaseException as error:
    step(g0, "throw", KeyError, 25, error.__traceback__)
step(g0, "throw", KeyError(26), None, 27)
try:
    log(list(zip(gen1(x=Token0(28)), gen1())))
except BaseException as error:
    caught(error)
