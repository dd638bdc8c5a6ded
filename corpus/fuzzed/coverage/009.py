import sys
import types
import itertools
import functools
import collections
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
class Owner0(Base):
    __private = 3
    @classmethod
    def run(self, items=(1, 2), x=0):
        log(4)
        try:
            x, *y = (
                next(iter(()))
                for item in
                itertools.chain.from_iterable(map(lambda item: [item], super().generate()))
            )
        finally:
            handling(sys.exc_info())
            log((yield))
        def inner(x=(yield 5)):
            x = 6
        log(inner())
def gen0(items=(1, 2), x=0):
    return [Owner0, None][0].run(*[items, x])
class Pause0:
    def __await__(self):
        return (yield 7)
class Owner1(Base):
    __private = 8
    @staticmethod
    async def run(items=(1, 2), x=0):
        for item in range(2):
            try:
                raise KeyError(9)
            except* KeyError:
                await Pause0()
                raise StopAsyncIteration(10)
def coro0(items=(1, 2), x=0):
    return Owner1.run(items, x)
async def coro1(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise KeyError(11)
        except* KeyError:
            await Pause0()
            pass
async def coro2(items=(1, 2), x=0):
    return await coro1()
class Pause1:
    def __await__(self):
        return coro2().__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause1()
async def coro4(items=(1, 2), x=0):
    try:
        log(await coro3())
    except GeneratorExit as error:
        log((await Pause1()))
        handling(sys.exc_info())
class Owner2(Base):
    __private = 12
    @staticmethod
    async def run(items=(1, 2), x=0):
        try:
            yield x
        finally:
            yield 13
            handling(sys.exc_info())
        try:
            await Pause1()
            yield ""
            handling(sys.exc_info())
        finally:
            await Pause1()
            handling(sys.exc_info())
        await Pause1()
def agen0(items=(1, 2), x=0):
    return Owner2.run(items, x=x)
class Owner3(Base):
    __private = 14
    @classmethod
    async def run(self, items=(1, 2), x=0):
        for item in range(2):
            for item in ():
                pass
            else:
                await Pause0()
                return
        yield
def agen1(items=(1, 2), x=0):
    return Owner3().run(items, x=x)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0([])
c0 = coro4()
a0 = agen1(())
g0 = gen0(x=None)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 15)
c0 = op = coro4(iter([16, 17]))
for _ in range(4):
    step(op, "send", None)
try:
    compile("def f():\n (yield) = a\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
handling(sys.exc_info())
try:
    compile("async def f():\n class C:\n  (yield)\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
a0 = agen1(x=18)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
for _ in range(3):
    op = a0.__anext__()
    try:
        compile("def f():\n (a async for a in b)\n", "source", "exec")
        log("accepted")
    except SyntaxError:
        log("refused")
    try:
        log(list(op))
    except BaseException as error:
        caught(error)
op = a0.asend(None)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
