import sys
import types
class Error0(GeneratorExit):
    pass
class Broken0(StopAsyncIteration):
    def __init__(self, *arguments):
        raise Error0(1)
def gen0(items=(1, 2), x=0):
    for item in {2: 0}:
        yield from {3: 0}
        x, y = (yield from items), (yield 4)
    yield 5
class Hot:
    def __init__(self, items):
        self.items = items
    def __await__(self):
        items = self.items
        try:
            yield (yield len(items))
        except TypeError:
            yield 6
async def waiter(items):
    return await Hot(items)
def hot(items):
    return waiter(items).__await__()
def consume(items):
    it = hot(items)
    try:
        return it.send(None), it.send(items), it.send(None)
    except Exception as error:
        return type(error)
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
@types.coroutine
def Pause0():
    return (yield 7)
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        try:
            log(8)
        except Exception as error:
            pass
        else:
            await Pause0()
            pass
    return x
async def coro1(items=(1, 2), x=0):
    for item in (9, 10):
        try:
            for item in iter([11, 12]):
                await Pause0()
                try:
                    raise KeyError(13)
                except KeyError as error:
                    await Pause0()
                pass
        except BaseException:
            await Pause0()
            handling(sys.exc_info())
        try:
            x = (await Pause0())
        except KeyError as error:
            log(14)
        pass
async def agen0(items=(1, 2), x=0):
    for item in range(2):
        try:
            log(15)
        except BaseException as error:
            handling(sys.exc_info())
            log((yield item))
            pass
        else:
            log((yield 16))
            break
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(range(2))
c0 = coro1()
a0 = agen0("ab")
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
    look(g1)
c0 = op = coro0([17, 18], 19)
step(op, "send", None)
step(op, "send", None)
step(op, "throw", BaseException(20))
a0 = agen0()
op = a0.__anext__()
step(op, "send", None)
for _ in range(3):
    op = a0.athrow(KeyError)
    try:
        log(list(op))
    except BaseException as error:
        caught(error)
    step(op, "send", None)
op = a0.athrow(Error0(21))
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
try:
    log(repeat([22], 70))
    log(repeat(iter([23, 24]), 60))
    log(repeat([25], 60))
    log(repeat(gen0(), 3))
except BaseException as error:
    caught(error)
