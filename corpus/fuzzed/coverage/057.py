import gc
import sys
import types
class Base:
    @classmethod
    def get_value(cls):
        return 1
    @classmethod
    def generate(cls):
        return (yield 2)
def identity(function):
    return function
def wrap(function):
    return lambda *a, **k: function(*a, **k)
class Error0(GeneratorExit):
    pass
class Manager0:
    pass
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        raise KeyError(3)
        return True
def gen0(items=(1, 2), x=0):
    try:
        raise IndexError(4)
    except IndexError:
        x = (yield from enumerate([5, 6]))
        log((yield 7))
    return x
@types.coroutine
def Pause0():
    return (yield 8)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return ""
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
class AsyncSource0:
    def __init__(self):
        self.items = iter(range(2))
    async def __aiter__(self):
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
def coro0(items=(1, 2), x=0):
    async def run(items):
        nonlocal x
        await Pause0()
        with Manager0():
            await Pause0()
    return run(items)
@wrap
async def coro1(items=(1, 2), x=0):
    for item in range(3):
        try:
            log((await Pause0()))
        except StopIteration:
            pass
        handling(sys.exc_info())
    return None
async def coro2(items=(1, 2), x=0):
    return await coro0()
class Pause1:
    def __await__(self):
        return coro2().__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause1()
async def coro4(items=(1, 2), x=0):
    try:
        log(await coro3(iter([9, 10])))
    except:
        log((await Pause1()))
        look_frame(a0.ag_frame)
class Owner0(Base):
    __private = 11
    @wrap
    async def run(self, items=(1, 2), x=0):
        async for item in shared:
            yield self.__private
            yield 12
        with Manager0():
            log((yield super().get_value()))
        async for item in AsyncSource0():
            await coro0()
            yield StopIteration(13)
        return
def agen0(items=(1, 2), x=0):
    return Owner0().run(items, x=x)
class Owner1(Base):
    __private = 14
    @property
    async def run(self, items=(1, 2), x=0):
        yield 15
        log(16)
        await Pause1()
        return
def agen1(items=(1, 2), x=0):
    return Owner1().run
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0((17, 18))
c0 = coro2()
shared = AsyncSource0()
a0 = agen1()
g0 = gen0()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 19)
c0 = op = coro1()
step(op, "send", None)
step(op, "send", False)
look(a0)
step(op, "send", None)
a0 = agen1()
op = a0.__anext__()
step(op, "send", None)
op = a0.__anext__()
step(op, "send", None)
step(op, "send", None)
look_frame(g0 and g0.gi_frame)
step(op, "send", None)
g0 = None
log(20)
op = other = c0 = a0 = None
log(21)
g1 = kept = None
