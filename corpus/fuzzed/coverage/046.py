import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
class Manager0:
    def __enter__(self):
        log("enter")
        handling(sys.exc_info())
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        handling(sys.exc_info())
def gen0(items=(1, 2), x=0):
    try:
        with Manager0():
            yield from [2, 3]
            yield 4
            log((yield from items))
        return 5
    finally:
        look_frame(sys._getframe())
        x = Token0(6)
        look(c0)
        return (yield 7)
class Pause0:
    def __await__(self):
        return (yield 8)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await Pause0()))
        return 9
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter([10, 11])
    def __aiter__(self):
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        async for item in AsyncSource0():
            await Pause0()
            continue
    return Token0(12)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(13)
try:
    g1 = gen0()
except BaseException as error:
    caught(error)
c0 = coro0()
shared = AsyncSource0()
try:
    g0 = gen0([14, 15], 16)
except BaseException as error:
    caught(error)
for _ in range(3):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
c0 = op = coro0()
step(op, "send", None)
step(op, "throw", StopAsyncIteration(17))
for _ in range(3):
    step(op, "send", None)
c0 = op = coro0()
step(op, "send", None)
try:
    c0.__name__ = "renamed"
except BaseException as error:
    caught(error)
look(g1)
handling(sys.exc_info())
step(op, "throw", saved)
