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
class Manager0:
    def __enter__(self):
        log("enter")
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
class Source0:
    def __init__(self):
        self.items = iter({1: 0})
    def __iter__(self):
        log("iter")
        log(2)
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        log(3)
        raise StopIteration(4)
def gen0(items=(1, 2), x=0):
    return ((lambda: item)() for item in ((item, x) for item in zip((items for items in items), range(2)) for x in (None, 5)))
def func0(items=(1, 2), x=0):
    with Manager0():
        try:
            log(6)
            log(7)
        except* [KeyError, 8][0]:
            log((9, 10))
            look_frame(kept)
            pass
        log(11)
        raise
@types.coroutine
def Pause0():
    return (yield 12)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return (KeyError, 13)
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        await Pause0()
class AsyncSource0:
    def __init__(self):
        self.items = iter([14, 15])
    def __aiter__(self):
        look_frame(c0.cr_frame)
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1,), x=0, *, y=None):
    for item in range(2):
        match item:
            case _:
                await Pause0()
                return
    return 16
async def coro1(items=(1, 2), x=0):
    async with AsyncManager0():
        await coro0("ab", 17)
        log(18)
        with Manager0():
            y = 2
            y %= (1 + (not (await coro0([], None))))
            log(y)
async def coro2(items=(1, 2), x=0):
    return await coro1()
async def coro3(items=(1, 2), x=0):
    try:
        log(await coro1())
    except BaseException as error:
        look_frame(c0.cr_frame)
        x = (await coro0(()))
async def coro4(items=(1, 2), x=0):
    try:
        log(await coro3())
    except BaseException:
        log(19)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen0(range(2))
except BaseException as error:
    caught(error)
c0 = coro4(range(2))
shared = AsyncSource0()
try:
    g0 = gen0(*[[20, 21]], **{"x": 22})
except BaseException as error:
    caught(error)
for _ in range(3):
    step(g0, "__next__")
c0 = op = coro4(range(2), (23,))
step(op, "send", None)
step(op, "close")
for _ in range(4):
    step(op, "send", None)
c0 = op = coro4()
step(op, "send", None)
step(op, "send", None)
step(op, "send", 24)
look(g0)
step(op, "throw", KeyError)
