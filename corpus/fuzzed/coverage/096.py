import gc
import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        handling(sys.exc_info())
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        log(2)
def gen0(items=(1, 2), x=0):
    for item in range(2):
        try:
            log((yield))
            continue
        except BaseException:
            log(3)
            log(4)
class Pause0:
    def __await__(self):
        return gen0()
class AsyncManager0:
    def __aenter__(self):
        return 5
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        handling(sys.exc_info())
        return True
class AsyncSource0:
    def __init__(self):
        self.items = iter(iter([6, 7]))
    def __aiter__(self):
        return self
    async def __anext__(self):
        log((await Pause0()))
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    try:
        raise KeyError(8)
    except KeyError as error:
        x = (await Pause0())
        raise RuntimeError(9)
    return 10
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(x=11)
c0 = coro0((), 12)
shared = AsyncSource0()
g0 = gen0(iter([13, 14]), 15)
for _ in range(4):
    step(g0, "__next__")
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
c0 = op = coro0((16, 17), 18)
step(op, "send", None)
step(op, "close")
step(op, "send", None)
g0 = None
log(19)
op = other = c0 = a0 = None
log(20)
g1 = kept = None
