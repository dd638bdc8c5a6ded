import sys
import inspect
import traceback
import types
def gen0(items=(1, 2), x=0):
    try:
        raise KeyError(1)
    except KeyError as error:
        caught(error)
        log(g0 and inspect.getgeneratorstate(g0))
    yield 2
def gen1(items=(1, 2), x=0):
    def inner():
        x = 3
        yield x
        for item in range(4):
            try:
                yield from items
            except:
                handling(sys.exc_info())
                try:
                    yield x
                except BaseException as error:
                    log(4)
                try:
                    yield 5
                    log((yield 6))
                    log(7)
                except:
                    handling(sys.exc_info())
                    handling(sys.exc_info())
                    look_frame(sys._getframe())
                else:
                    log((yield from items))
                finally:
                    yield from keep(gen0(iter([8, 9])))
                    handling(sys.exc_info())
                return (yield from
                    keep(gen0())
                )
    items = keep(inner())
    yield from items
    try:
        raise KeyError(10)
    except KeyError as error:
        yield x
        log((yield from keep(gen0())))
        log(g0 and inspect.getgeneratorstate(g0))
    handling(sys.exc_info())
    raise
def gen2(items=(1, 2), x=0):
    return (yield from keep(gen1()))
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(11)
    except KeyError:
        yield from keep(gen2())
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(12)
    except KeyError:
        yield from keep(gen3())
def gen5(items=(1, 2), x=0):
    return (yield from keep(gen4([], 13)))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(14)
g1 = keep(gen1("ab"))
g0 = keep(gen3(x=15))
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 16)
g0 = keep(gen3([17, 18]))
step(g0, "__next__")
try:
    log(type(gen5) is type(lambda: None))
except BaseException as error:
    caught(error)
try:
    log(inspect.isawaitable(gen5))
except BaseException as error:
    caught(error)
look_frame(g0 and g0.gi_frame)
try:
    log(inspect.iscoroutinefunction(g0))
except BaseException as error:
    caught(error)
g0 = keep(gen5((19, 20), 21))
for _ in range(6):
    step(g1, "close")
    look_frame(g0 and g0.gi_frame)
try:
    it = types.coroutine(lambda: g0)()
    step(it, "send", None)
    log(inspect.isawaitable(it))
except BaseException as error:
    caught(error)
