import sys
import types
class Error0(GeneratorExit):
    value = 1
def gen0(items=(1, 2), x=0):
    try:
        if (yield from []):
            log(([2 for item in [3]] if None else (yield 4)))
            log((5, (yield from items)))
        yield from {6: 0}
    except KeyError as error:
        yield from {7: 0}
        log(x)
    finally:
        handling(sys.exc_info())
        yield from (lambda: (x := (yield 8)))() or ()
    x = (yield 9)
    return 10
class Pause0:
    def __await__(self):
        handling(sys.exc_info())
        return gen0()
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        look(g0)
        return 11
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        await Pause0()
class AsyncSource0:
    def __init__(self):
        self.items = iter([])
    def __aiter__(self):
        log(12)
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0():
        log((await anext(AsyncSource0(), None)))
        log(13)
        pass
async def coro1(items=(1, 2), x=0):
    return await coro0()
async def coro2(items=(1, 2), x=0):
    return await coro1([14], 0)
async def coro3(items=(1, 2), x=0):
    return await coro2(*[range(2)], **{"x": ()})
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0((15, 16))
c0 = coro3()
shared = AsyncSource0()
g0 = gen0("ab", (17, 18))
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 19)
c0 = op = coro3(x=20)
step(op, "send", None)
step(op, "send", None)
step(op, "close")
look(c0)
step(op, "throw", Error0(21))
c0 = op = coro3()
step(op, "send", None)
step(op, "send", None)
step(op, "throw", IndexError(22))
look(c0)
try:
    raise IndexError(23)
except IndexError as error:
    step(op, "send", None)
