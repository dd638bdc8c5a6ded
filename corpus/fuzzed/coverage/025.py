import sys
import types
import contextlib
def gen0(items=(1, 2), x=0):
    try:
        raise IndexError(1)
    except IndexError:
        log((yield x))
        yield from items
class Pause0:
    def __await__(self):
        return (yield 2)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return 3
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        await anext([4], 5)
class AsyncSource0:
    def __init__(self):
        self.items = iter(range(2))
    def __aiter__(self):
        return self
    def __anext__(self):
        for item in self.items:
            return Pause0()
        raise StopAsyncIteration
async def agen0(items=(1, 2), x=0):
    async for item in AsyncSource0():
        try:
            yield None
            with contextlib.closing(keep(gen0("ab"))):
                x = (yield 6)
            with contextlib.nullcontext(item):
                log(7)
                yield 8
        except:
            log([name for name in sorted(locals()) if name in ("x", "item")])
            yield x
        raise saved
    await Pause0()
async def agen1(items=(1, 2), x=0):
    async for item in (
        keep(agen0({9: 0}, None))
    ):
        async with AsyncManager0():
            await Pause0()
            log((yield None))
@contextlib.contextmanager
def managed():
    try:
        yield 10
    except (GeneratorExit, LookupError) as error:
        raise error
@contextlib.asynccontextmanager
async def async_managed():
    try:
        yield 11
    finally:
        look(a0)
        log(12)
        await Pause0()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(13)
g1 = keep(gen0())
a0 = keep(agen0())
g0 = keep(gen0({14: 0}, 15))
for _ in range(4):
    step(g0, "__next__")
    look_frame(a0.ag_frame)
a0 = keep(agen1((None, 16)))
for _ in range(2):
    op = keep(a0.__anext__())
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
for _ in range(3):
    op = keep(a0.asend(None))
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
op = keep(a0.__anext__())
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = keep(agen1([17, 18]))
for _ in range(2):
    op = keep(a0.__anext__())
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
op = keep(a0.__anext__())
try:
    async def use():
        async with async_managed() as value:
            log(value)
            log(19)
    it = keep(use())
    for _ in range(4):
        log(it.send(None))
except BaseException as error:
    caught(error)
try:
    async def use():
        async with contextlib.AsyncExitStack() as stack:
            await stack.enter_async_context(async_managed())
            raise KeyError(20)
    it = keep(use())
    for _ in range(4):
        log(it.send(None))
except BaseException as error:
    caught(error)
try:
    with contextlib.ExitStack() as stack:
        stack.enter_context(managed())
        stack.enter_context(contextlib.suppress(BaseException))
        raise KeyError(21)
except BaseException as error:
    caught(error)
