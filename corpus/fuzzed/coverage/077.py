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
def gen0(items=(1, 2), x=0):
    globals().update(kept=sys._getframe())
    if [min(iter((1, 2)), key=bool, default=3), ([(yield 4)] + [5])]:
        x = (yield from iter([6, 7]))
    box.value = 1
    [box, (yield 8)][0].value -= (1 + (not (yield from items)))
    log(box.value)
class Pause0:
    def __await__(self):
        return gen0()
async def coro0(items=(1, 2), x=0):
    try:
        y = (await Pause0())
        @decorate_with((await Pause0()))
        class Inner([Box, (await Pause0())][0], metaclass=[type, (await Pause0())][0]):
            value = list(y for item in [0])
        log(Inner.value)
        log(box @ (await Pause0()))
    finally:
        look_frame(kept)
async def coro1(items=(1, 2), x=0):
    await Pause0()
    look_frame(kept)
    log((1 + (not (await Pause0()))) == 2 == 2)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro1(*[[9, 10]], **{"x": 11})
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
c0 = op = coro0(x=12)
step(op, "send", None)
step(op, "throw", BaseException(13))
look_frame(kept)
step(op, "send", None)
c0 = op = coro1()
for _ in range(6):
    step(op, "send", None)
step(op, "close")
handling(sys.exc_info())
step(op, "close")
