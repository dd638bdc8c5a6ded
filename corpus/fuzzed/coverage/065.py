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
def gen0(items=(), x=None, *rest, **extra):
    return (
        item
        for item in
        (
            item
            for item in
            items
        )
    )
class Pause0:
    def __await__(self):
        return iter(range(2))
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await
            Pause0()
        ))
        return 1
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        look(c0)
class AsyncSource0:
    def __init__(self):
        self.items = iter({2: 0})
    def __aiter__(self):
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0():
        log((await Pause0()))
        x = (await Pause0())
async def coro1(items=(1, 2), x=0):
    try:
        raise IndexError(3)
    except IndexError:
        log((1 + (not (await coro0(x=4)))) // (1 + (not (await Pause0()))))
        log(len({not (item if {not None: 5} else x) for item in [(await coro0(range(2), 6))]}))
    return 7
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen0()
except BaseException as error:
    caught(error)
c0 = coro1([8, 9], 10)
shared = AsyncSource0()
try:
    g0 = gen0([11], 12)
except BaseException as error:
    caught(error)
for _ in range(4):
    step(g0, "__next__")
c0 = op = coro1((13, 14))
for _ in range(3):
    step(op, "send", None)
try:
    raise IndexError(15)
except IndexError as error:
    step(op, "throw", GeneratorExit(16), None, error.__traceback__)
look(g0)
step(op, "send", None)
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
try:
    raise IndexError(17)
except IndexError as error:
    step(op, "throw", KeyError, None, 18)
look(c0)
step(op, "send", None)
