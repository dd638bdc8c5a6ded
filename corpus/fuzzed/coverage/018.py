import sys
import types
import inspect
import traceback
import types
def gen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            x = (yield (yield 1))
        except KeyError:
            pass
        log(g0 and inspect.getgeneratorstate(g0))
    return 2
class Pause0:
    def __await__(self):
        return iter([3, 4])
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        raise StopAsyncIteration(5)
        return 6
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        handling(sys.exc_info())
class AsyncSource0:
    def __init__(self):
        self.items = iter([7, 8])
    def __aiter__(self):
        return self
    def __anext__(self):
        for item in self.items:
            return anext((StopIteration, 9), StopIteration(10))
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    await Pause0()
    try:
        log((await anext(AsyncSource0(), None)))
        x = (await Pause0())
    finally:
        log(c0 and inspect.getcoroutinestate(c0))
        try:
            try:
                for item in keep(gen0([11, 12])):
                    for item in [13]:
                        log(inspect.currentframe().f_code.co_name)
                        await Pause0()
                    raise StopIteration
            except GeneratorExit:
                log(g0 and inspect.getgeneratorstate(g0))
                log(inspect.currentframe().f_code.co_name)
            raise KeyError(14)
        except KeyError:
            await Pause0()
            log(inspect.currentframe().f_code.co_name)
        except StopAsyncIteration as error:
            log(15)
            try:
                log((await Pause0()))
            finally:
                log((await Pause0()))
                handling(sys.exc_info())
async def coro1(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        try:
            log(16)
            await Pause0()
        except StopAsyncIteration as error:
            log(17)
        raise BaseException(18)
async def agen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield x
        except GeneratorExit:
            pass
        handling(sys.exc_info())
g0 = g1 = c0 = a0 = op = other = kept = shared = None
sys.set_asyncgen_hooks(lambda g: log("firstiter"), lambda g: step(g.aclose(), "send", None))
try:
    g1 = keep(gen0(x=19))
except BaseException as error:
    caught(error)
c0 = keep(coro1())
shared = AsyncSource0()
a0 = keep(agen0((StopIteration, 20), StopIteration))
try:
    g0 = keep(gen0())
except BaseException as error:
    caught(error)
for _ in range(4):
    step(g0, "__next__")
c0 = op = keep(coro1())
step(op, "send", None)
step(op, "send", None)
step(op, "close")
handling(sys.exc_info())
try:
    log(inspect.isasyncgen(op))
except BaseException as error:
    caught(error)
a0 = keep(agen0(((21,), 22)))
op = keep(a0.__anext__())
step(op, "send", None)
for _ in range(3):
    op = keep(a0.__anext__())
    try:
        it = types.coroutine(lambda: c0)()
        step(it, "throw", StopIteration(StopIteration(23)))
        log(inspect.isawaitable(it))
    except BaseException as error:
        caught(error)
    try:
        log(isinstance(op, types.AsyncGeneratorType))
    except BaseException as error:
        caught(error)
op = keep(a0.__anext__())
try:
    try:
        g1.throw(KeyError(24))
    except BaseException as error:
        log(len(list(traceback.walk_tb(error.__traceback__))))
        handling(sys.exc_info())
except BaseException as error:
    caught(error)
try:
    log(inspect.isgenerator(c0.cr_frame))
except BaseException as error:
    caught(error)
