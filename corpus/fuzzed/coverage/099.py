import gc
import sys
import types
import weakref
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
def gen0(items=(1, 2), x=0):
    for item in range(4):
        try:
            yield 1
        except KeyError:
            log(2)
    log((yield None))
    return 3
def func0(items=(1, 2), x=0):
    log(4)
class Pause0:
    def __await__(self):
        return (yield 5)
async def agen0(items=(1, 2), x=0):
    try:
        raise IndexError(6)
    except IndexError:
        log((yield Token0(7)))
        yield 8
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
sys.set_asyncgen_hooks(lambda g: look(g), None)
g1 = gen0(x=Token0(9))
a0 = agen0()
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
    look(g0)
a0 = agen0(iter([10, 11]), 12)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
for _ in range(3):
    op = anext(a0, 13)
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
op = a0.athrow(KeyError(14))
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = agen0((15, 16), 17)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
op = a0.asend(18)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
look(g0)
op = a0.__anext__()
try:
    g0.__qualname__ = True
    log(g1.__qualname__)
except BaseException as failure:
    log(type(failure))
look_frame(a0.ag_frame)
try:
    a0.__qualname__ = None
    log(a0.__qualname__)
except BaseException as failure:
    log(type(failure))
look(a0)
g0 = None
log(19)
op = other = c0 = a0 = None
log(20)
g1 = kept = None
