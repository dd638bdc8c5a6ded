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
class Manager0:
    def __enter__(self):
        log("enter")
        return 3
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
class Source0:
    def __init__(self):
        self.items = iter((4, 5))
    def __iter__(self):
        return self
    def __next__(self):
        for item in self.items:
            return item
        raise StopIteration(None)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def close(self):
        log("close")
        return None
def gen0(items=(1,), x=0, *, y=None):
    def run(items):
        nonlocal x
        yield 6
        with Manager0(), Manager0():
            with Manager0():
                log((yield 7))
                x = [8, 9][not (yield 10)]
    return run(items)
class Pause0:
    def __await__(self):
        return (yield 11)
@identity
async def agen0(items=(1, 2), x=0):
    with Manager0():
        yield None
    await Pause0()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
a0 = agen0()
g0 = gen0()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 12)
a0 = agen0((13, 14))
op = a0.__anext__()
step(op, "send", None)
step(op, "send", None)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = agen0()
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
for _ in range(3):
    try:
        (a0.ag_frame).clear = 15
    except BaseException as failure:
        log(type(failure))
    look(a0)
other = op
op = a0.__anext__()
step(op, "send", 16)
op = other
try:
    del a0.ag_await
    log(a0.ag_await)
except BaseException as failure:
    log(type(failure))
