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
    yield from items
    log((yield from iter([1, 2])))
    log(box @ (yield 3))
    return 4
class Pause0:
    def __await__(self):
        return (yield 5)
async def coro0(items=(1, 2), x=0):
    try:
        raise KeyError(6)
    except KeyError as error:
        try:
            log((await Pause0()))
            look(g1)
        finally:
            try:
                log((error.__traceback__.tb_next or error.__traceback__).tb_lineno is None)
            except BaseException as failure:
                log(type(failure))
            log(dict(a=(await Pause0()), **{'b': (await Pause0())}))
            log((await Pause0()))
    log((await Pause0()))
async def coro1(items=(1, 2), x=0):
    @decorate_with((await coro0()))
    def inner(a=(await coro0()), *, b=(await Pause0())):
        return a, b
    log(inner())
    try:
        box.value = 1
        del [box, (await coro0(x=7))][0].value, [0, 0, 0][(1 + (not (await coro0(*[()], **{"x": x})))):]
    except GeneratorExit as error:
        log(8)
        try:
            raise KeyError(9)
        finally:
            log((await Pause0()))
    else:
        x = (await Pause0())
        raise KeyError(10)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro1([11, 12], 13)
g0 = gen0()
for _ in range(3):
    step(g0, "__next__")
    look(c0)
c0 = op = coro1([14, 15], 16)
op = c0.__await__()
step(op, "send", None)
step(op, "send", None)
try:
    log((g0 and g0.gi_frame).f_generator)
except BaseException as failure:
    log(type(failure))
look(c0)
look_frame(g0 and g0.gi_frame)
step(op, "send", None)
c0 = op = coro1()
step(op, "send", None)
step(op, "throw", GeneratorExit)
look_frame(c0.cr_frame)
try:
    log(c0.cr_running)
except BaseException as failure:
    log(type(failure))
look_frame(g0 and g0.gi_frame)
g0 = None
log(17)
op = other = c0 = a0 = None
log(18)
g1 = kept = None
