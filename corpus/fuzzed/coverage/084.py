import sys
import types
def gen0(items=(1, 2), x=0):
    try:
        raise IndexError(1)
    except IndexError:
        yield from (item for item in [x])
        yield from items
    return 2
class Pause0:
    def __await__(self):
        return gen0()
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        look(c0)
        return 3
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter([4, 5])
    def __aiter__(self):
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    try:
        log((await anext(AsyncSource0(), 6)))
        log((await Pause0()))
    except Exception:
        log(7)
    try:
        x = (await Pause0())
        await Pause0()
        log(8)
    finally:
        log(9)
    log((await Pause0()))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen0([10, 11], 12)
except BaseException as error:
    caught(error)
c0 = coro0([13, 14])
shared = AsyncSource0()
try:
    g0 = gen0([])
except BaseException as error:
    caught(error)
for _ in range(4):
    step(g0, "__next__")
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
look(c0)
step(op, "send", None)
c0 = op = coro0()
op = c0.__await__()
for _ in range(3):
    step(op, "send", None)
step(op, "throw", KeyError(15))
look(c0)
step(op, "send", None)
