import gc
import sys
import types
class Error0(StopIteration):
    def __init__(self, *arguments):
        log("init", arguments)
def gen0(items=(1, 2), x=0):
    try:
        raise KeyError(1)
    except KeyError as error:
        yield 2
    yield 3
    return x
class Pause0:
    def __await__(self):
        return (yield 4)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        look_frame(kept)
        return 5
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        await Pause0()
class AsyncSource0:
    def __init__(self):
        self.items = iter([6])
    def __aiter__(self):
        look_frame(kept)
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0():
        await Pause0()
async def coro1(items=(1, 2), x=0):
    try:
        log(await coro0((7, 8)))
    except KeyError as error:
        handling(sys.exc_info())
        log((await Pause0()))
async def coro2(items=(1, 2), x=0):
    try:
        log(await coro0([9, 10]))
    except BaseException:
        log(11)
        pass
class Pause1:
    def __await__(self):
        return coro2(range(2)).__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause1()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro3([12, 13], None)
shared = AsyncSource0()
g0 = gen0([], None)
for _ in range(4):
    step(g0, "__next__")
    handling(sys.exc_info())
c0 = op = coro3([14, 15])
step(op, "send", None)
look_frame(kept)
step(op, "throw", GeneratorExit, None, 16)
c0 = op = coro3([17, 18], 19)
step(op, "send", None)
step(op, "send", None)
step(op, "throw", Error0(20))
look_frame(kept)
step(op, "send", None)
g0 = None
log(21)
op = other = c0 = a0 = None
log(22)
g1 = kept = None
