import sys
import types
import itertools
import functools
import collections
class Box:
    value = 0
    def __matmul__(self, other):
        return other
    def __getitem__(self, key):
        return 0
box = Box()
def decorate_with(value):
    log(value)
    return lambda function: function
def gen0(items=(), x=None, *rest, **extra):
    for item in range(3):
        try:
            def inner(y):
                yield (lambda: y)()
                del y
                yield 1
                yield y
            log(list(inner(2)))
        except KeyError:
            pass
        log(3)
    yield
def hot(items):
    yield from (item for item in items if item)
    return items
def consume(items):
    for item in hot(items):
        return item
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
class Pause0:
    def __await__(self):
        return (yield 4)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        step(g0, "send", 5)
        return 6
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        raise KeyError
        return True
class AsyncSource0:
    def __init__(self):
        self.items = iter([7])
    def __aiter__(self):
        look_frame(c0.cr_frame)
        return self
    def __anext__(self):
        return 8
async def coro0(items=(), x=None, *rest, **extra):
    try:
        log((1 + (not (await Pause0()))) * 2)
    finally:
        log((await op) is not True)
        look_frame(g0.gi_frame)
async def coro1(items=(1, 2), x=0):
    async with AsyncManager0():
        def inner():
            global counter
            counter = yield 9
            del counter
            yield 10
        log(list(inner()))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(11)
try:
    g1 = gen0()
except BaseException as error:
    caught(error)
c0 = coro0()
shared = AsyncSource0()
try:
    g0 = gen0()
except BaseException as error:
    caught(error)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", (12,))
c0 = op = coro1()
step(op, "send", None)
step(op, "throw", StopAsyncIteration(13))
step(op, "send", None)
c0 = op = coro1(iter([14, 15]), 16)
op = c0.__await__()
step(op, "send", None)
step(op, "send", None)
step(op, "throw", KeyError)
step(op, "send", None)
try:
    log(repeat([17], 70))
    log(repeat([(18,)], 60))
    log(repeat("ab", 60))
    log(repeat(g1, 3))
except BaseException as error:
    caught(error)
