import gc
import sys
import types
def gen0(items=(1, 2), x=0):
    iterations = [0, 1, 1]
    while iterations.pop() and not (yield from items):
        for item in range(2):
            yield 1
            log(2)
    yield from items
    return 3
def func0(items=(1, 2), x=0):
    log(4)
class Pause0:
    def __await__(self):
        raise StopIteration(5)
class AsyncManager0:
    pass
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        return True
class AsyncSource0:
    def __init__(self):
        self.items = iter(range(2))
    def __aiter__(self):
        raise StopIteration
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        match 6:
            case _:
                await Pause0()
                raise ValueError(7) from int
async def agen0(items=(1, 2), x=0):
    for item in (8, 9):
        async with AsyncManager0(), AsyncManager0():
            await coro0(x=10)
            await Pause0()
        raise None
    else:
        log(x)
    yield
async def agen1(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        log(11)
    yield x
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro0()
shared = AsyncSource0()
a0 = agen0({12: 0})
g0 = gen0()
for _ in range(6):
    step(g0, "__next__")
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
try:
    op = a0.athrow()
except BaseException as error:
    caught(error)
a0 = agen1(range(2))
try:
    op = a0.__anext__()
except BaseException as error:
    caught(error)
try:
    op = a0.asend(13)
except BaseException as error:
    caught(error)
step(op, "send", None)
step(op, "send", None)
try:
    op = a0.aclose()
except BaseException as error:
    caught(error)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
g0 = None
log(14)
op = other = c0 = a0 = None
log(15)
g1 = kept = None
