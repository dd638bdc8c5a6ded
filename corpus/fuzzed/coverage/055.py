import gc
import sys
import types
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
class Source0:
    def __init__(self):
        self.items = iter({3: 0})
    def __iter__(self):
        log("iter")
        handling(sys.exc_info())
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def close(self):
        log("close")
        return 4
def gen0(items=(1, 2), x=0):
    try:
        log((yield 5))
        yield from {6: 0}
    finally:
        look_frame(kept)
def func0(items=(1, 2), x=0):
    log(7)
    for item in Source0():
        log(None)
        log(8)
@types.coroutine
def Pause0():
    for item in [9, 10]:
        yield from gen0(x=None)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return 11
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter([])
    def __aiter__(self):
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0():
        async with AsyncManager0():
            x = (await anext(AsyncSource0(), 12))
    await Pause0()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(range(2), 13)
c0 = coro0((14, 15))
shared = AsyncSource0()
g0 = gen0((16, 17), 18)
for _ in range(4):
    step(g0, "__next__")
    look_frame(kept)
c0 = op = coro0((19, 20))
for _ in range(4):
    step(op, "send", None)
step(op, "throw", KeyError(21))
step(op, "throw", KeyError(22))
c0 = op = coro0(range(2))
step(op, "send", None)
step(op, "throw", StopAsyncIteration(23))
look_frame(kept)
step(op, "send", None)
g0 = None
log(24)
op = other = c0 = a0 = None
log(25)
g1 = kept = None
