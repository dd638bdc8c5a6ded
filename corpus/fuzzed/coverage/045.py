import gc
import sys
import itertools
import functools
import collections
class Source0:
    def __iter__(self):
        handling(sys.exc_info())
        log((yield 1))
def gen0(items=(1, 2), x=0):
    yield None
    handling(sys.exc_info())
    yield 2
def gen1(items=(1, 2), x=0):
    try:
        log((yield from gen0([], 3)))
    except BaseException as error:
        yield 4
        caught(error)
def gen2(items=(1, 2), x=0):
    return (yield from gen1(range(2), 5))
def gen3(items=(1, 2), x=0):
    return (yield from gen2(x=6))
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen0(x=7)))
    except KeyError as error:
        log((yield 8))
        caught(error)
def hot(items):
    for item in (lambda: (yield from items))():
        yield item
def consume(items):
    it = hot(items)
    try:
        return it.send(None), it.send(items), it.throw(TypeError(9))
    except Exception as error:
        return type(error)
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4()
g0 = gen4()
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 10)
g0 = gen4()
step(g0, "__next__")
for _ in range(4):
    g0 = gen2({11: 0})
    log(12)
    handling(sys.exc_info())
try:
    it = itertools.dropwhile(bool, gen4((13, 14)))
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
g0 = gen4()
step(g0, "__next__")
step(g0, "__next__")
try:
    it = map(lambda *a: a, g1, g0)
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
handling(sys.exc_info())
try:
    it = itertools.islice(itertools.combinations_with_replacement(g0, 2), 3)
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
try:
    log(repeat([], 70))
    log(repeat([15, 16], 60))
    log(repeat([17], 60))
    log(repeat(range(2), 3))
except BaseException as error:
    caught(error)
