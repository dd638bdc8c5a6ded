import gc
import sys
import types
import weakref
def gen0(items=(1, 2), x=0):
    log((yield 1))
    try:
        raise AttributeError(2)
    finally:
        yield from [3, 4]
        yield from (5, 6)
@types.coroutine
def Pause0():
    return (yield 7)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        return 8
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter([])
    def __aiter__(self):
        return self
    async def __anext__(self):
        log((await Pause0()))
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        await Pause0()
async def coro1(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise KeyError(9)
        except KeyError as error:
            log((await coro0([10], 11)))
            raise
    raise
async def agen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield None
        except Exception:
            pass
        handling(sys.exc_info())
    pass
async def agen1(items=(1, 2), x=0):
    try:
        try:
            raise KeyError(12)
        except KeyError as error:
            x = (yield 13)
            async for item in agen0([14, 15]):
                handling(sys.exc_info())
                yield 16
    except KeyError as error:
        await Pause0()
        handling(sys.exc_info())
    await coro1()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen0(())
c0 = coro0((), 17)
shared = AsyncSource0()
a0 = agen1(range(2))
g0 = gen0()
for _ in range(6):
    step(g0, "__next__")
c0 = op = coro1()
for _ in range(4):
    step(op, "send", None)
step(op, "close")
step(op, "send", None)
a0 = agen1((None, 18), 19)
op = a0.__anext__()
step(op, "send", None)
op = a0.athrow(KeyError(20))
step(op, "send", None)
step(op, "send", None)
op = a0.aclose()
ref = weakref.ref(a0 or gen0, lambda _: log(21))
op = other = None
a0 = agen1((22, 23))
log(24)
log(ref() is None)
step(op, "close")
g0 = None
log(25)
op = other = c0 = a0 = None
log(26)
g1 = kept = None
