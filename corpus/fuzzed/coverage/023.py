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
class Error0(StopIteration):
    def __init__(self, *arguments):
        log("init", arguments)
class Broken0(GeneratorExit):
    def __new__(cls, *arguments):
        return (1, 2)
def gen0(items=(), x=None, *rest, **extra):
    if ((yield x) if [[], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], (yield from c0.__await__()), 3, 4, None] else [5, 6][not (yield None):]):
        log(7)
    log((yield from c0.__await__()))
class Source0:
    def __init__(self):
        self.items = iter([])
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        log(c0.send(None))
        return next(self.items)
    def close(self):
        log("close")
        for item in self.items:
            pass
            raise GeneratorExit
            break
        return 8
    def __bool__(self):
        log("bool")
        return False
@types.coroutine
def Pause0():
    match [(yield from Source0()), 9]:
        case int(y) if not (yield from Source0()):
            yield 0
        case KeyError(args=[y]):
            yield from Source0()
    yield from g1
    yield from c0.__await__()
async def coro0(items=(1, 2), x=0):
    for item in range(3):
        try:
            await Pause0()
        except BaseException:
            pass
        look(c0)
    return None
async def coro1(items=(1, 2), x=0):
    log(10)
    try:
        try:
            raise KeyError(11)
        except KeyError as error:
            log((1 + (not (await Pause0()))) <= (1 + (not (await coro0(*[[]], **{"x": ()})))) != (1 + (not (await coro0((12, 13))))))
            try:
                log((await Pause0()))
            except (GeneratorExit, LookupError):
                try:
                    del (c0.cr_frame).f_back
                    log((g0 and g0.gi_frame).f_back is None)
                except BaseException as failure:
                    log(type(failure))
                log(g1.close())
            else:
                log(x)
                await Pause0()
        match KeyError((await op)):
            case [y, *z] if not (await Pause0()):
                log((await coro0(("", 14), "ab")))
            case 1 | None:
                await coro0([0], (15, 16))
    except GeneratorExit:
        log(x)
        log(StopIteration(17))
        return (18, 19)
    log(20)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(*[(GeneratorExit(), 21)], **{"x": 22})
c0 = coro0()
g0 = gen0()
for _ in range(4):
    step(g0, "__next__")
    look(c0)
c0 = op = coro1()
step(op, "send", None)
kept = c0.cr_frame
if kept:
    view = kept.f_locals
    try:
        log(len(view.values()), dict(view.items()))
        log(view.copy())
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
look(c0)
try:
    del g0.gi_frame
    log(g0.gi_frame)
except BaseException as failure:
    log(type(failure))
look(c0)
c0 = op = coro1((), 23)
step(op, "send", None)
try:
    del g0.__qualname__
    log(g0.__qualname__)
except BaseException as failure:
    log(type(failure))
look(c0)
look(c0)
try:
    del g0.gi_yieldfrom
    log(g1.gi_yieldfrom)
except BaseException as failure:
    log(type(failure))
look(g1)
g0 = None
log(24)
op = other = c0 = a0 = None
log(25)
g1 = kept = None
