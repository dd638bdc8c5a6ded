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
    def __bool__(self):
        return False
class Manager0:
    def __enter__(self):
        log("enter")
        return 3
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        handling(sys.exc_info())
class Owner0(Base):
    __private = 4
    def __call__(self, items=(1, 2), x=0):
        globals().update(kept=sys._getframe())
        try:
            log((yield from [5, 6]))
        except BaseException:
            log(7)
        else:
            try:
                handling(sys.exc_info())
                log(((yield 8) if (yield super().get_value()) else (yield x)))
            except Exception as error:
                log(9)
            finally:
                handling(sys.exc_info())
                step(g0, "throw", Error0, super().get_value())
        finally:
            log(10)
            def inner():
                x = 11
                yield 12
                yield 13
                class Inner(*[object, (yield x)][:1]):
                    y = x
                log(Inner.y)
                log(14)
                return x
            items = inner()
            yield from items
            yield None
        yield 15
def gen0(items=(1, 2), x=0):
    return Owner0()(items, x)
class Source0:
    def __init__(self):
        self.items = iter((16, 17))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        log(g1.close())
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        for item in self.items:
            pass
            break
        raise StopIteration
class Pause0:
    def __await__(self):
        return iter(Source0())
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await Pause0()))
        return 18
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log(g1.close())
        return True
class AsyncSource0:
    def __init__(self):
        self.items = iter({19: 0})
    def __aiter__(self):
        log(next(g1, 20))
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
class Owner1(Base):
    __private = 21
    async def run(self, items=(1, 2), x=0):
        iterations = [0, 1, 1]
        while iterations.pop():
            await Pause0()
            return
def coro0(items=(1, 2), x=0):
    return Owner1().run(items, x=x)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro0()
shared = AsyncSource0()
g0 = gen0(range(2), None)
for _ in range(6):
    step(g0, "__next__")
    handling(sys.exc_info())
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
step(op, "close")
step(kept, "clear")
look_frame(kept)
