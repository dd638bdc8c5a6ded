import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
def gen0(items=(1, 2), x=0):
    try:
        log(g1.throw(StopIteration(Token0(1))))
        log(next(g0))
    finally:
        log(x)
        yield from [2, 3]
        return (yield from tuple(items))
    x = (yield 4)
    return x
class Source0:
    def __init__(self):
        self.items = iter((5, 6))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def __del__(self):
        log("del")
class Pause0:
    def __await__(self):
        return iter("ab")
async def agen0(items=(1, 2), x=0):
    for item in range(2):
        for item in (1, 2):
            await Pause0()
            raise StopIteration(item)
    yield
g0 = g1 = c0 = a0 = op = other = kept = shared = None
sys.set_asyncgen_hooks(lambda g: log("firstiter"), lambda g: log("finalizer"))
g1 = gen0(x=Token0(7))
a0 = agen0([8, 9], 10)
g0 = gen0({11: 0})
for _ in range(4):
    step(g0, "__next__")
a0 = agen0()
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
other = op
op = a0.__anext__()
try:
    log((g0 and g0.gi_frame).clear())
except BaseException as failure:
    log(type(failure))
look(a0)
op = other
step(op, "send", None)
look_frame(g0 and g0.gi_frame)
try:
    log(a0.__del__())
except BaseException as failure:
    log(type(failure))
a0 = agen0()
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
for _ in range(3):
    op = a0.athrow(KeyError(12))
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
op = a0.__anext__()
for _ in range(4):
    step(op, "send", None)
