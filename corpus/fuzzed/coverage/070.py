import gc
import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
def gen0(items=(1, 2), x=0):
    yield from items
    with Manager0():
        log((yield x))
        yield from ()
    return 1
@types.coroutine
def Pause0():
    return (yield 2)
async def coro0(items=(1, 2), x=0):
    log((await Pause0()))
    with Manager0():
        await Pause0()
        with Manager0() as x:
            with Manager0():
                x = (await Pause0())
            raise KeyError(3)
        log(4)
    x = (await Pause0())
    return 5
async def coro1(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise ExceptionGroup("group", [KeyError(6), IndexError(7)])
        except* KeyError as error:
            await Pause0()
            raise
    raise KeyError
class Pause1:
    def __await__(self):
        return coro0(x=8).__await__()
async def coro2(items=(1, 2), x=0):
    return await Pause1()
class Pause2:
    def __await__(self):
        return coro2(x=9).__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause2()
async def coro4(items=(1, 2), x=0):
    try:
        log(await coro3([10, 11], 12))
    except BaseException:
        log(13)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(range(2))
c0 = coro3()
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
c0 = op = coro4({14: 0}, 15)
step(op, "send", None)
try:
    raise IndexError(16)
except IndexError as error:
    step(op, "send", None)
handling(sys.exc_info())
step(op, "send", 17)
c0 = op = coro2([18], 19)
step(op, "send", 20)
step(op, "close")
g0 = None
log(21)
op = other = c0 = a0 = None
log(22)
g1 = kept = None
