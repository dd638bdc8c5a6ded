import sys
import types
import contextlib
class Error0(StopAsyncIteration):
    pass
class Broken0(GeneratorExit):
    def __new__(cls, *arguments):
        return StopIteration(1)
def gen0(items=(1, 2), x=0):
    with contextlib.nullcontext(None):
        yield from [2, 3]
        log(4)
    yield from keep((
        log(item)
        for item in
        keep((g0.throw(KeyError(5)) for item in keep((lambda: 6)()) or ()))
    ))
def gen1(items=(1, 2), x=0):
    try:
        yield from keep(gen0())
    finally:
        log(7)
def gen2(items=(1, 2), x=0):
    try:
        raise KeyError(8)
    except KeyError:
        yield from keep(gen1())
def gen3(items=(1, 2), x=0):
    return (yield from keep(gen2(range(2), 9)))
def gen4(items=(1, 2), x=0):
    try:
        log((yield from keep(gen3({10: 0}, 11))))
    except:
        log(12)
        raise
class Pause0:
    def __await__(self):
        look_frame(kept)
        return keep(gen4(range(2), 13))
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return 14
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
class AsyncSource0:
    def __init__(self):
        self.items = iter([15, 16])
    def __aiter__(self):
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
async def agen0(items=(1, 2), x=0):
    for item in range(2):
        async with AsyncManager0():
            await Pause0()
            look_frame(sys._getframe())
    raise
    yield
@contextlib.contextmanager
def managed():
    yield 17
@contextlib.asynccontextmanager
async def async_managed():
    try:
        yield 18
    except GeneratorExit:
        log(19)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(20)
try:
    g1 = keep(gen4([21, 22], 23))
except BaseException as error:
    caught(error)
a0 = keep(agen0((24, 25), 26))
try:
    g0 = keep(gen4())
except BaseException as error:
    caught(error)
for _ in range(6):
    step(g0, "__next__")
    look(a0)
a0 = keep(agen0([None]))
for _ in range(2):
    op = keep(a0.__anext__())
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
for _ in range(3):
    other = op
    op = keep(anext(a0, 27))
    try:
        async def use():
            async with contextlib.AsyncExitStack() as stack:
                await stack.enter_async_context(async_managed())
                log(g1.close())
        it = keep(use())
        for _ in range(4):
            log(it.send(None))
    except BaseException as error:
        caught(error)
    op = other
    try:
        async def use():
            async with async_managed() as value:
                log(value)
                raise BaseException(28)
        it = keep(use())
        for _ in range(4):
            log(it.send(None))
    except BaseException as error:
        caught(error)
kept = a0.ag_frame
a0 = keep(agen0())
for _ in range(2):
    op = keep(a0.__anext__())
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
op = keep(a0.aclose())
try:
    with managed() as value:
        log(value)
        log(29)
except BaseException as error:
    caught(error)
try:
    async def use():
        async with contextlib.aclosing(a0) as value:
            log(await value.__anext__())
            raise KeyError
    it = keep(use())
    for _ in range(4):
        log(it.send(None))
except BaseException as error:
    caught(error)
look(a0)
op = keep(anext(a0, 30))
step(op, "send", None)
