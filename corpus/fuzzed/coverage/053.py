import sys
import types
import contextlib
class Manager0:
    def __enter__(self):
        log("enter")
        look_frame(sys._getframe())
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
def gen0(items=(1, 2), x=0):
    yield from enumerate(iter(items))
    try:
        yield from (x, 2)
    except:
        yield None
        look_frame(g1.gi_frame)
class Pause0:
    def __await__(self):
        return (yield 3)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        return (4,)
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await
            Pause0()
        ))
class AsyncSource0:
    def __init__(self):
        self.items = iter([5, 6])
    def __aiter__(self):
        log(7)
        return self
    async def __anext__(self):
        log((await
            Pause0()
        ))
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0():
        with contextlib.suppress(BaseException):
            with contextlib.contextmanager(gen0)():
                with contextlib.contextmanager(gen0)():
                    log((await
                        Pause0()
                    ))
                    look_frame(c0.cr_frame)
                    x = (await anext(AsyncSource0(), None))
                await Pause0()
        raise
@contextlib.contextmanager
def managed():
    try:
        yield 8
    except BaseException:
        log(9)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = keep(gen0(x=()))
c0 = keep(coro0((10, 11), 12))
shared = AsyncSource0()
g0 = keep(gen0())
for _ in range(4):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
c0 = op = keep(coro0([]))
op = c0.__await__()
for _ in range(3):
    step(op, "send", None)
step(op, "throw", BaseExceptionGroup("group", [KeyError(13), StopIteration(14)]))
look_frame(g0 and g0.gi_frame)
try:
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.nullcontext(None))
        stack.enter_context(managed())
        raise KeyError(15)
except BaseException as error:
    caught(error)
c0 = op = keep(coro0((StopIteration, 16), ""))
step(op, "send", None)
step(op, "send", None)
try:
    with contextlib.nullcontext(17) as value:
        log(value)
        raise KeyError(18)
except BaseException as error:
    caught(error)
look_frame(g0 and g0.gi_frame)
try:
    with contextlib.closing(keep(gen0([19, 20]))) as value:
        log(value)
        log(c0.close())
except BaseException as error:
    caught(error)
