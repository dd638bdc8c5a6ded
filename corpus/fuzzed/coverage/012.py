import sys
import types
import threading
import contextlib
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
class Manager0:
    def __enter__(self):
        log("enter")
        return 3
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        raise StopAsyncIteration(4)
class Owner0(Base):
    __private = 5
    @identity
    def run(self, items=(1, 2), x=0):
        with contextlib.nullcontext(super().get_value()):
            with contextlib.suppress(BaseException):
                log((yield from iter([6, 7])))
                log((yield x))
                log((yield 8))
            yield x
            return (yield super().get_value())
def gen0(items=(1, 2), x=0):
    return Owner0().run(items, x)
class Pause0:
    def __await__(self):
        return (yield 9)
class Owner1(Base):
    __private = 10
    @classmethod
    async def run(self, items=(1, 2), x=0):
        with Manager0() as x:
            with contextlib.closing(keep(gen0([11, 12]))):
                with contextlib.contextmanager(gen0)():
                    log((await Pause0()))
                    with contextlib.contextmanager(gen0)():
                        log((await Pause0()))
                        await Pause0()
        with contextlib.suppress(BaseException):
            await Pause0()
            handling(sys.exc_info())
            log(13)
        log((await Pause0()))
        return self.__private
def coro0(items=(1, 2), x=0):
    return Owner1.run(*[items, x])
async def coro1(items=(1, 2), x=0):
    for item in range(2):
        try:
            await Pause0()
            continue
        except (GeneratorExit, LookupError) as error:
            log((await Pause0()))
            caught(error)
@contextlib.contextmanager
def managed():
    try:
        yield 14
    except (GeneratorExit, LookupError) as error:
        look(g1)
        yield 15
        log((yield 16))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(17)
g1 = keep(gen0())
c0 = keep(coro1([], 18))
g0 = keep(gen0())
for _ in range(6):
    step(g0, "__next__")
    look(c0)
c0 = op = keep(coro0({19: 0}, None))
for _ in range(4):
    step(op, "send", None)
try:
    with contextlib.contextmanager(gen0)() as value:
        log(value)
        raise GeneratorExit(20)
except BaseException as error:
    caught(error)
look(c0)
try:
    with contextlib.ExitStack() as stack:
        stack.enter_context(managed())
        stack.enter_context(contextlib.nullcontext(21))
        raise GeneratorExit(22)
except BaseException as error:
    caught(error)
c0 = op = keep(coro1())
step(op, "send", None)
step(op, "throw", StopIteration(23))
look(g0)
step(op, "send", None)
