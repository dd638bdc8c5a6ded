import sys
import types
import warnings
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
    def __bool__(self):
        return False
class Broken0(StopIteration):
    def __init__(self, *arguments):
        raise BaseException(3)
class Source0:
    def __init__(self):
        self.items = iter({4: 0})
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        raise StopIteration(5)
class Owner0(Base):
    __private = 6
    def run(self, items=(1, 2), x=0):
        for item in range(3):
            try:
                log((yield 7))
            except Exception:
                pass
            handling(sys.exc_info())
        return (yield self.__private)
def gen0(items=(1, 2), x=0):
    return Owner0().run(*[items, x])
class Pause0:
    def __await__(self):
        return iter(Source0())
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await Pause0()))
        return 8
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        await Pause0()
class AsyncSource0:
    def __init__(self):
        self.items = iter(())
    def __aiter__(self):
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
class Owner1(Base):
    __private = 9
    @property
    async def run(self, items=(1, 2), x=0):
        for item in range(2):
            try:
                await Pause0()
                continue
            except* KeyError:
                log(10)
                pass
        yield
def agen0(items=(1, 2), x=0):
    return Owner1().run
class Owner2(Base):
    __private = 11
    async def run(self, items=(1, 2), x=0):
        yield x
        try:
            log((yield x))
            yield 12
        except (GeneratorExit, LookupError):
            log(13)
        return
def agen1(items=(1, 2), x=0):
    return Owner2().run(items, x)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
sys.set_asyncgen_hooks(None, lambda g: step(g.aclose(), "send", None))
warnings.simplefilter("error")
g1 = gen0()
a0 = agen1()
g0 = gen0()
for _ in range(6):
    step(g0, "__next__")
    handling(sys.exc_info())
a0 = agen1()
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
try:
    op = a0.asend(14)
except BaseException as error:
    caught(error)
step(op, "send", None)
step(op, "send", None)
try:
    op = a0.aclose()
except BaseException as error:
    caught(error)
a0 = agen1()
op = a0.__anext__()
step(op, "send", None)
try:
    op = a0.aclose()
except BaseException as error:
    caught(error)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
try:
    op = a0.asend(None)
except BaseException as error:
    caught(error)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
