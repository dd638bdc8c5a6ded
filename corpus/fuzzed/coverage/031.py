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
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
class Source0:
    def __init__(self):
        self.items = iter("ab")
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def __del__(self):
        log("del")
        handling(sys.exc_info())
def gen0(items=(1, 2), x=0):
    log([-(1 + (not (yield 1))), +(1 + (not (yield from Source0()))), ~(1 + (not (yield 2)))])
    try:
        raise
    finally:
        if (yield from Source0()) is None:
            log(3)
        elif (yield 4) is not None:
            yield from Source0()
        yield from items
    return Token0(5)
class Pause0:
    def __await__(self):
        look_frame(kept)
        return gen0()
async def coro0(items=(1, 2), x=0):
    globals().update(kept=sys._getframe())
    try:
        log(f'{2!r}{6:{(1 + (not (await Pause0())))}}')
        await Pause0()
    finally:
        log(7)
    await Pause0()
async def coro1(items=(1,), x=0, *, y=None):
    step(kept or sys._getframe(), "clear")
    try:
        [0, 0, 0][(1 + (not (await Pause0()))):] = [(await Pause0())]
    finally:
        await Pause0()
        log(x)
    await coro0("ab", Token0(8))
async def coro2(items=(1, 2), x=0):
    return await coro1(iter([9, 10]), 11)
async def coro3(items=(), x=None, *rest, **extra):
    return await coro1(x=Token0(12))
async def coro4(items=(1, 2), x=0):
    try:
        log(await coro3(range(2)))
    except StopIteration:
        look_frame(kept)
        log((await Pause0()))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(x=Token0(13))
c0 = coro4([14, 15], Token0(16))
g0 = gen0(*[(Token0(17), 18)], **{"x": 19})
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", None)
c0 = op = coro4(*[range(2)], **{"x": 20})
step(op, "send", None)
step(op, "send", None)
step(op, "throw", KeyError(Token0(21)))
step(op, "send", None)
c0 = op = coro4(*[[22, 23]], **{"x": 24})
step(op, "send", None)
step(op, "send", None)
step(op, "throw", GeneratorExit)
look_frame(kept)
step(op, "send", None)
