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
class Error0(GeneratorExit):
    pass
class Manager0:
    def __enter__(self):
        log("enter")
        look_frame(g0.gi_frame)
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
class Source0:
    def __init__(self):
        self.items = iter([])
    def __iter__(self):
        log("iter")
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    throw = None
def gen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            log((1 + (not (yield 1))) >= (1 + (not (yield (2 if 3 else 4)))) >= (1 + (not (yield 5))))
        except BaseException:
            pass
        look_frame(g0.gi_frame)
    return
@types.coroutine
def Pause0():
    with [Manager0(), (yield from ())][0]:
        try:
            look(a0)
            return ((yield 6) == [(yield from Source0())].__class__ != (yield 7))
        except RuntimeError as error:
            look_frame(sys._getframe())
            with Manager0():
                log(8)
        return
    return (yield from {9: 0})
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await Pause0()
        return 10
    def __aexit__(self, kind, value, traceback):
        return Pause0()
class AsyncSource0:
    def __init__(self):
        self.items = iter("ab")
    def __aiter__(self):
        return self
    async def __anext__(self):
        for item in self.items:
            return item
        raise StopAsyncIteration
async def agen0(items=(), x=None, *rest, **extra):
    log((await Pause0()))
    try:
        log([11, 12, 13][::2])
        async with AsyncManager0():
            log(box @ (yield x))
            x = (yield 14)
            pass
        yield 15
        pass
    except BaseException:
        look_frame(sys._getframe())
        look(a0)
        log(x)
        return
async def agen1(items=(1, 2), x=0):
    for item in range(2):
        try:
            continue
        finally:
            log((await Pause0()))
            continue
    return
    yield
g0 = g1 = c0 = a0 = op = other = kept = shared = None
sys.set_asyncgen_hooks(lambda g: look(g), lambda g: log("finalizer"))
g1 = gen0([16, 17])
a0 = agen1([18, 19])
g0 = gen0()
for _ in range(6):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
a0 = agen1()
for _ in range(2):
    op = a0.__anext__()
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
for _ in range(3):
    op = a0.asend(None)
    step(op, "send", None)
    step(op, "send", None)
try:
    op = anext(AsyncSource0(), 20)
except BaseException as error:
    caught(error)
step(op, "send", 21)
step(op, "throw", Error0)
a0 = agen0(x=22)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
step(op, "send", None)
