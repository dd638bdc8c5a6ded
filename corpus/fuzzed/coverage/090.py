import gc
import sys
import types
class Error0(GeneratorExit):
    value = 1
class Broken0(GeneratorExit):
    def __new__(cls, *arguments):
        return (2,)
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
class Source0:
    def __iter__(self):
        try:
            g0.gi_suspended = StopIteration(3)
            log(g1.gi_suspended)
        except BaseException as failure:
            log(type(failure))
        yield
def gen0(items=(1, 2), x=0):
    try:
        pass
    finally:
        yield 4
        try:
            log((yield 5))
        finally:
            log((yield 6))
            try:
                log(op.__next__(7))
            except BaseException as failure:
                log(type(failure))
            return
        try:
            log(op.throw(IndexError(8)))
        except BaseException as failure:
            log(type(failure))
class Pause0:
    def __await__(self):
        return gen0()
async def agen0(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise ExceptionGroup("group", [KeyError(9), IndexError(10)])
        except* KeyError as error:
            await Pause0()
            raise
    return
    yield
async def agen1(items=(1, 2), x=0):
    for item in range(2):
        try:
            log(11)
        except Exception as error:
            caught(error)
            x = Token0(12)
            pass
        else:
            await Pause0()
            raise KeyError(13)
    yield
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(14)
g1 = gen0()
a0 = agen0([15, 16])
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
    look(g0)
a0 = agen1()
for _ in range(2):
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
look(a0)
other = op
op = anext(a0, None)
try:
    (g0 and g0.gi_frame).f_locals = (17,)
    log((a0.ag_frame).f_locals is None)
except BaseException as failure:
    log(type(failure))
look(a0)
op = other
try:
    log(op.send(KeyError, True, "ab"))
except BaseException as failure:
    log(type(failure))
look(a0)
a0 = agen1()
for _ in range(2):
    op = a0.__anext__()
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
for _ in range(3):
    try:
        a0.__name__ = ()
        log(a0.__name__)
    except BaseException as failure:
        log(type(failure))
op = a0.asend(None)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
g0 = None
log(18)
op = other = c0 = a0 = None
log(19)
g1 = kept = None
