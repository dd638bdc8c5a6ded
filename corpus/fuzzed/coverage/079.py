import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        handling(sys.exc_info())
def gen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield 2
        except BaseException:
            pass
        handling(sys.exc_info())
class Hot:
    def __init__(self, items):
        self.items = items
    def __await__(self):
        items = self.items
        yield (yield len(items))
async def waiter(items):
    return await Hot(items)
def hot(items):
    return waiter(items).__await__()
def consume(items):
    it = hot(items)
    return next(it, None), next(it, None), it.close()
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
class Pause0:
    def __await__(self):
        look_frame(kept)
        return gen0(range(2))
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        handling(sys.exc_info())
        return 3
    def __aexit__(self, kind, value, traceback):
        return 4
class AsyncSource0:
    def __init__(self):
        self.items = iter([])
    def __aiter__(self):
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    try:
        raise KeyError(5)
    except KeyError as error:
        log((await anext(AsyncSource0(), 6)))
    x = (await Pause0())
    return 7
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(8)
g1 = gen0((9, 10), None)
c0 = coro0()
shared = AsyncSource0()
g0 = gen0((None, 11), 12)
for _ in range(4):
    step(g0, "__next__")
    handling(sys.exc_info())
c0 = op = coro0((13, 14))
step(op, "send", None)
step(op, "throw", KeyError)
look_frame(kept)
step(op, "send", 15)
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
look_frame(kept)
step(op, "send", None)
try:
    log(repeat([], 70))
    log(repeat([16], 60))
    log(repeat("ab", 60))
    log(repeat(gen0(), 3))
except BaseException as error:
    caught(error)
