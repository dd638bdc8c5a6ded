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
class Manager0:
    pass
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
def gen0(items=(1, 2), x=0):
    log((yield 0) not in [None, (yield KeyError(1))])
    yield from list(items)
    x = (yield from
        g1
    )
def gen1(items=(), x=None, *rest, **extra):
    try:
        raise KeyError(2)
    except KeyError:
        yield from gen0()
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except BaseException as error:
        x = (yield from gen1("ab", GeneratorExit()))
        log(x)
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen2()))
    except KeyError as error:
        yield from 3
        caught(error)
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(4)
    except KeyError:
        yield from gen2()
@types.coroutine
def Pause0():
    try:
        step(g1, "throw", GeneratorExit, None, None)
        yield from gen4(x=5)
    finally:
        yield from g1
        handling(sys.exc_info())
    yield from (None, 6)
class AsyncManager0:
    pass
    def __aexit__(self, kind, value, traceback):
        return 7
class AsyncSource0:
    def __init__(self):
        self.items = iter([8, 9])
    def __aiter__(self):
        return self
    def __anext__(self):
        for item in self.items:
            return g0
        raise StopAsyncIteration
async def agen0(items=(1, 2), x=0):
    with (
        Manager0()
    ):
        yield x
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4()
a0 = agen0(iter([10, 11]), 12)
g0 = gen2((13, 14), (15,))
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 16)
a0 = agen0((17, 18), 19)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
other = op
op = a0.athrow(int)
step(op, "send", 20)
op = other
step(op, "send", None)
op = a0.__anext__()
step(op, "send", None)
step(op, "send", None)
a0 = agen0(range(2), 21)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
try:
    op = anext(AsyncSource0(), 22)
except BaseException as error:
    caught(error)
step(op, "throw", BaseException(23))
step(op, "send", None)
op = anext(a0, 24)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
g0 = None
log(25)
op = other = c0 = a0 = None
log(26)
g1 = kept = None
