import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        look(g1)
        return True
def gen0(items=(), x=None, *rest, **extra):
    for item in (1, 2):
        x = (yield from items)
        continue
    return 1
def func0(items=(1, 2), x=0):
    try:
        try:
            log(None)
        finally:
            log(x)
            x = 2
            log((max(gen0()) and (3 in [None, None])))
    finally:
        log(4)
        look(c0)
        return 5
    look(g1)
    return 6
class Pause0:
    def __await__(self):
        return (yield 7)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await Pause0()))
        return None
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter([8, 9])
    def __aiter__(self):
        return self
    async def __anext__(self):
        log((await Pause0()))
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1,), x=0, *, y=None):
    async with AsyncManager0() as x:
        log((10 or func0()))
        async for item in AsyncSource0():
            await Pause0()
        else:
            log(x)
            async with AsyncManager0() as x:
                await Pause0()
        await Pause0()
async def coro1(items=(1, 2), x=0):
    async with AsyncManager0():
        x = (await coro0())
        items = gen0([11], 12)
        log(x)
        return tuple(gen0([13]))
async def coro2(items=(1, 2), x=0):
    try:
        log(await coro1(*[[]], **{"x": 14}))
    except BaseException as error:
        log(15)
class Pause1:
    def __await__(self):
        return coro2([16, 17]).__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause1()
async def coro4(items=(1, 2), x=0):
    return await coro3()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0([18], 19)
c0 = coro1(range(2))
shared = AsyncSource0()
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
    look(c0)
c0 = op = coro4()
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
c0 = op = coro3()
step(op, "send", None)
step(op, "throw", KeyError(20))
step(op, "send", None)
step(op, "send", None)
