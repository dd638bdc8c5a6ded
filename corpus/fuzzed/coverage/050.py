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
class Manager0:
    def __enter__(self):
        log("enter")
        log(g1.throw(KeyError))
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        step(g0, "send", 1)
        return True
def gen0(items=(1, 2), x=0):
    for item in range(2):
        for item in (1, 2):
            log((yield from g0))
            continue
    return 2
class Pause0:
    def __await__(self):
        return (yield 3)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await a0.asend(4)))
        return 5
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        await Pause0()
class AsyncSource0:
    def __init__(self):
        self.items = iter(iter([6, 7]))
    async def __aiter__(self):
        log((await Pause0()))
        yield None
    async def __anext__(self):
        log((await Pause0()))
        for item in self.items:
            return item
        raise StopAsyncIteration
async def agen0(items=(), x=None, *rest, **extra):
    try:
        raise IndexError(8)
    except IndexError:
        y = [0, 0, 0][2] = (1 + (not (yield 9)))
        log(y, box.value)
        log({10: item async for item in AsyncSource0()})
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(11)
g1 = gen0()
a0 = agen0()
g0 = gen0()
for _ in range(6):
    step(g0, "__next__")
    look(a0)
a0 = agen0(x=None)
op = a0.__anext__()
step(op, "send", None)
op = a0.aclose()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
op = a0.asend(None)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = agen0()
op = a0.__anext__()
step(op, "send", None)
op = a0.asend(None)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
op = a0.aclose()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
