import gc
import sys
import types
def gen0(items=(1, 2), x=0):
    yield 1
    try:
        raise KeyError(2)
    except KeyError as error:
        try:
            log(next(g1))
            log((yield 3))
        finally:
            log((yield (yield 4)))
            log(5)
class Source0:
    def __init__(self):
        self.items = iter("ab")
    def __iter__(self):
        log("iter")
        look(c0)
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def close(self):
        log("close")
        for item in self.items:
            pass
            break
        return 6
    def __getattr__(self, name):
        raise IndexError(7) if name in ("send", "throw", "close") else AttributeError(name)
def func0(items=(1, 2), x=0):
    handling(sys.exc_info())
class Pause0:
    def __await__(self):
        return iter(Source0())
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await Pause0()))
        return 8
class AsyncSource0:
    def __init__(self):
        self.items = iter((9, 10))
    async def __anext__(self):
        raise StopIteration(())
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        try:
            return (await 11)
        finally:
            await Pause0()
            continue
    return
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro0()
shared = AsyncSource0()
g0 = gen0([None], 12)
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 13)
c0 = op = coro0([14, 15])
for _ in range(4):
    step(op, "send", None)
step(op, "send", None)
look_frame(kept)
step(op, "send", None)
c0 = op = coro0([16, 17])
step(op, "send", None)
look_frame(kept)
step(op, "close")
g0 = None
log(18)
op = other = c0 = a0 = None
log(19)
g1 = kept = None
