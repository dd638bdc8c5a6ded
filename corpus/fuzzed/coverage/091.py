import gc
import sys
import types
def gen0(items=(1, 2), x=0):
    try:
        raise IndexError(1)
    except IndexError:
        yield 2
        yield 3
    return 4
class Pause0:
    def __await__(self):
        look_frame(sys._getframe())
        return gen0()
async def coro0(items=(1, 2), x=0):
    try:
        raise IndexError(5)
    except IndexError:
        await Pause0()
        await Pause0()
async def coro1(items=(1, 2), x=0):
    for item in range(3):
        try:
            log((await Pause0()))
        except BaseException:
            pass
        handling(sys.exc_info())
    return None
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro0()
g0 = gen0((6, 7), 8)
for _ in range(4):
    step(g0, "__next__")
    handling(sys.exc_info())
c0 = op = coro1((), 9)
op = c0.__await__()
step(op, "send", None)
step(op, "send", None)
step(op, "throw", StopIteration(10))
look_frame(g0 and g0.gi_frame)
step(op, "throw", StopAsyncIteration(11))
c0 = op = coro1([12], ())
step(op, "send", None)
step(op, "send", None)
look_frame(c0.cr_frame)
step(op, "send", (13, 14))
