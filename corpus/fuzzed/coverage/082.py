import gc
import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        log(next(g1))
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
def gen0(items=(1, 2), x=0):
    with [Manager0(), (yield)][0]:
        log((yield 1))
    log((yield 2))
    return 3
class Source0:
    def __init__(self):
        self.items = iter([4])
    def __iter__(self):
        return self
    def __next__(self):
        for item in self.items:
            return item
        raise GeneratorExit
    def send(self, value):
        log("send", value)
        return next(self.items)
    def close(self):
        log("close")
        for item in self.items:
            pass
            log(anext(a0, 5).send(None))
            break
        return 6
def func0(items=(1, 2), x=0):
    log(7)
@types.coroutine
def Pause0():
    return (yield 8)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        look(g1)
        return None
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
        log((await Pause0()))
class AsyncSource0:
    def __init__(self):
        self.items = iter([9, 10])
    def __aiter__(self):
        look(g0)
        return self
    async def __anext__(self):
        await op
        for item in self.items:
            return item
        raise StopAsyncIteration
async def agen0(items=(1,), x=0, *, y=None):
    log(x)
    async with AsyncManager0() as x:
        log((await anext(AsyncSource0(), x)))
        look(g1)
        pass
    x, y = func0(), 11
    yield
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen0(*[(12, 13)], **{"x": None})
except BaseException as error:
    caught(error)
a0 = agen0()
try:
    g0 = gen0()
except BaseException as error:
    caught(error)
for _ in range(6):
    step(g0, "__next__")
    look(a0)
a0 = agen0()
for _ in range(2):
    op = a0.__anext__()
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
for _ in range(3):
    op = anext(a0, 14)
    step(op, "send", None)
    try:
        compile("def f():\n (a async for a in b)\n", "source", "exec")
        log("accepted")
    except SyntaxError:
        log("refused")
op = anext(a0, 15)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = agen0("ab")
op = a0.__anext__()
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
look(a0)
try:
    op = anext(AsyncSource0(), 16)
except BaseException as error:
    caught(error)
step(op, "send", None)
try:
    compile("async def f():\n class D({a: [a async for a in b] for a in b}): pass\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
g0 = None
log(17)
op = other = c0 = a0 = None
log(18)
g1 = kept = None
