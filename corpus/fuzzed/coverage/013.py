import gc
import sys
import types
class Box:
    value = 0
    def __matmul__(self, other):
        return other
    def __getitem__(self, key):
        return 0
box = Box()
def decorate_with(value):
    log(value)
    return lambda function: function
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
def gen0(items=(1, 2), x=0):
    return (
        (lambda: item)()
        for item in
        (log(item) for item in (
            Token0(1)
            for item in
            (item for item in [2, 3])
        ))
    )
@types.coroutine
def Pause0():
    try:
        try:
            g1.gi_yieldfrom = True
            log(g0.gi_yieldfrom)
        except BaseException as failure:
            log(type(failure))
        try:
            del (c0.cr_frame).f_lasti
            log((a0.ag_frame).f_lasti is None)
        except BaseException as failure:
            log(type(failure))
    except GeneratorExit:
        return (yield 4)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        return 5
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter((Token0(6), 7))
    def __aiter__(self):
        return self
    def __anext__(self):
        for item in self.items:
            return Pause0()
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    try:
        x = (await Pause0())
        await Pause0()
    finally:
        look_frame(kept)
async def coro1(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        try:
            async for item in (item async for item in AsyncSource0()):
                log((await Pause0()))
                await Pause0()
            else:
                x = Token0(8)
                log((lambda *a, **k: [a, k])((await coro0()), *[(await Pause0())], k=(await coro0())))
                return 9
            x = (await Pause0())
            pass
        except BaseException:
            look(c0)
            log((await Pause0()))
            x = (await Pause0())
async def agen0(items=(1, 2), x=0):
    log(box @ (await Pause0()))
    x = [10]
    x += [(11, 12)]
    x = (await coro1((0, 13)))
    yield
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(14)
try:
    g1 = gen0()
except BaseException as error:
    caught(error)
c0 = coro1([15, 16], "")
shared = AsyncSource0()
a0 = agen0()
try:
    g0 = gen0([])
except BaseException as error:
    caught(error)
for _ in range(4):
    step(g0, "__next__")
c0 = op = coro1(x=Token0(17))
step(op, "send", None)
step(op, "send", None)
step(op, "send", 18)
handling(sys.exc_info())
try:
    log(g0.throw(None))
except BaseException as failure:
    log(type(failure))
look(c0)
a0 = agen0([19], Token0(20))
try:
    op = a0.__anext__()
except BaseException as error:
    caught(error)
step(op, "send", None)
try:
    op = a0.asend(Token0(21))
except BaseException as error:
    caught(error)
step(op, "send", None)
other = op
try:
    op = anext(a0)
except BaseException as error:
    caught(error)
try:
    log(op.__del__(None))
except BaseException as failure:
    log(type(failure))
op = other
try:
    log(op.__await__(KeyError, 22, "ab"))
except BaseException as failure:
    log(type(failure))
look(c0)
g0 = None
log(23)
op = other = c0 = a0 = None
log(24)
g1 = kept = None
