import gc
import sys
import types
class Source0:
    def __init__(self):
        self.items = iter((1, 2))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        raise StopIteration(3)
def gen0(items=(1, 2), x=0):
    log(4)
    try:
        raise KeyError(5)
    except KeyError as error:
        for item in (
            items
        ):
            try:
                log((yield 6))
                yield 7
            except KeyError:
                yield 8
                handling(sys.exc_info())
                continue
            finally:
                log(9)
            break
        yield x
    handling(sys.exc_info())
def func0(items=(1, 2), x=0):
    for item in range(4):
        try:
            log(10)
        except BaseException:
            log(11)
    for item in []:
        log(12)
class Pause0:
    def __await__(self):
        return gen0()
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise KeyError(13)
        except KeyError as error:
            await Pause0()
            look(g1)
    return 14
async def coro1(items=(1, 2), x=0):
    return await coro0()
async def coro2(items=(1, 2), x=0):
    return await coro1()
class Pause1:
    def __await__(self):
        return coro2(range(2), 15).__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause1()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0([16, 17], 18)
c0 = coro3(range(2), 19)
g0 = gen0(())
for _ in range(6):
    step(g0, "__next__")
    look(g0)
c0 = op = coro3()
op = c0.__await__()
step(op, "send", None)
step(op, "send", None)
try:
    c0.__qualname__ = 20
except BaseException as error:
    caught(error)
look(c0)
look_frame(c0.cr_frame)
step(op, "throw", KeyError(21))
c0 = op = coro3(x=(22, 23))
op = c0.__await__()
step(op, "send", None)
step(op, "send", None)
step(op, "send", None)
step(op, "throw", KeyError(24))
g0 = None
log(25)
op = other = c0 = a0 = None
log(26)
g1 = kept = None
