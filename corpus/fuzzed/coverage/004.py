import gc
import sys
import warnings
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
class Source0:
    def __init__(self):
        self.items = iter([1, 2])
    def __iter__(self):
        return self
    def __next__(self):
        for item in self.items:
            return item
        raise StopIteration((KeyError, 3))
    def send(self, value):
        log("send", value)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        raise arguments[0]
def gen0(items=(1, 2), x=0):
    return ((item, x) for item in Source0() for x in ((item, x) for item in items for x in [4, 5]))
def gen1(items=(1, 2), x=0):
    return ((x := item) for item in (items for items in items))
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1(*[[None]], **{"x": 6})
    finally:
        yield from Source0()
        look_frame(kept)
        return Token0(7)
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(8)
    except KeyError:
        yield from gen2()
def gen4(items=(1, 2), x=0):
    try:
        yield from gen3()
    finally:
        look_frame(sys._getframe())
        yield from gen3()
def gen5(items=(), x=None, *rest, **extra):
    try:
        yield from gen4(x=Token0(9))
    finally:
        look_frame(sys._getframe())
        step(kept or sys._getframe(), "clear")
        raise RuntimeError(10)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(11)
warnings.simplefilter("error")
try:
    g1 = gen5([(12,)])
except BaseException as error:
    caught(error)
try:
    g0 = gen5(*[[]], **{"x": Token0(13)})
except BaseException as error:
    caught(error)
for _ in range(4):
    step(g0, "__next__")
    look(g0)
try:
    g0 = gen5(x=Token0(14))
except BaseException as error:
    caught(error)
step(g0, "__next__")
step(g0, "__next__")
try:
    g0 = gen5([15])
except BaseException as error:
    caught(error)
log(16)
look(g0)
step(g0, "throw", KeyError(Token0(17)))
try:
    g0 = gen5(*[((), 18)], **{"x": 19})
except BaseException as error:
    caught(error)
step(g0, "__next__")
step(g0, "__next__")
step(g0, "throw", KeyError(Token0(20)))
try:
    g0.send([21, 22][not ([23, 0, (), "ab", [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], []] or (24 or 25)):])
except BaseException as error:
    kept = error.__traceback__.tb_next and error.__traceback__.tb_next.tb_frame
look_frame(kept)
step(g0, "__next__")
g0 = None
log(26)
op = other = c0 = a0 = None
log(27)
g1 = kept = None
