import gc
import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        log(c0.send(None))
def gen0(items=(1, 2), x=0):
    x = Token0(1)
    try:
        raise KeyError(2)
    except KeyError as error:
        log((yield None))
        look(c0)
    log(g0.throw(StopIteration(())))
    return (3,)
def func0(items=(1, 2), x=0):
    x = g1.throw(KeyError)
class Pause0:
    def __await__(self):
        return (yield 4)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return 5
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
class AsyncSource0:
    def __init__(self):
        self.items = iter(range(2))
    def __aiter__(self):
        raise KeyError(Token0(6))
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        await Pause0()
    async for item in AsyncSource0():
        log((await Pause0()))
    async for item in AsyncSource0():
        handling(sys.exc_info())
        x = (await op)
    return 7
async def coro1(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        x = (await coro0([8, 9]))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro1()
shared = AsyncSource0()
g0 = gen0(x=Token0(10))
for _ in range(3):
    step(g0, "__next__")
    handling(sys.exc_info())
c0 = op = coro1()
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
look(g0)
step(op, "close")
c0 = op = coro1((Token0(11), 12))
op = c0.__await__()
step(op, "send", None)
step(op, "send", None)
step(op, "throw", GeneratorExit)
step(op, "throw", IndexError(13))
g0 = None
log(14)
op = other = c0 = a0 = None
log(15)
g1 = kept = None
