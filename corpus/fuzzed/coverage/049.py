import gc
import sys
class Source0:
    def __init__(self):
        self.items = iter([1, 2])
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        log(3)
        return next(self.items)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        raise KeyError(4)
        raise arguments[0]
    def close(self):
        log("close")
        return 5
def gen0(items=(1, 2), x=0):
    try:
        log((yield from items))
    except* BaseException:
        handling(sys.exc_info())
        try:
            log((yield from items))
            log((yield from Source0()))
        except* KeyError:
            raise GeneratorExit(6) from BaseExceptionGroup("group", [KeyError(7), ExceptionGroup("inner", [KeyError(8), IndexError(9)])])
        raise GeneratorExit
def gen1(items=(1, 2), x=0):
    x, *y = Source0()
    try:
        try:
            raise IndexError(10)
        except IndexError:
            yield from gen0([11, 12], None)
    except KeyError as error:
        log(13)
    yield from Source0()
    return 14
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except:
        yield None
        log(15)
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(16)
    except KeyError:
        yield from gen2()
def gen4(items=(1, 2), x=0):
    return (yield from gen3())
def gen5(items=(1, 2), x=0):
    try:
        yield from gen4("ab", 17)
    finally:
        raise KeyError
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5(range(2), 18)
g0 = gen5(x=None)
for _ in range(4):
    step(g0, "__next__")
g0 = gen5()
step(g0, "__next__")
for _ in range(4):
    g0 = gen5([19, 20], 21)
    log(22)
step(g0, "__next__")
g0 = gen1()
step(g0, "__next__")
step(g0, "send", g0)
g0 = gen5(range(2))
log(23)
gc.collect()
step(g0, "send", 24)
step(g0, "throw", KeyError(25))
g0 = None
log(26)
op = other = c0 = a0 = None
log(27)
g1 = kept = None
