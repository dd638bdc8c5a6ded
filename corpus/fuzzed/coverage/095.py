import sys
def gen0(items=(1, 2), x=0):
    globals().update(kept=sys._getframe())
    try:
        handling(sys.exc_info())
        yield 1
    finally:
        log((yield x))
        look(g1)
        raise KeyError(2)
    log((yield x))
def gen1(items=(1, 2), x=0):
    yield ()
    try:
        try:
            yield from gen0()
            yield GeneratorExit()
        finally:
            log(3)
    finally:
        handling(sys.exc_info())
        try:
            x = (yield 4)
        finally:
            log(5)
        raise KeyError(6)
    return x
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1([7], 8)
    finally:
        look(g1)
        yield 9
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen2()))
    except KeyError:
        log(10)
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen3()))
    except KeyError:
        yield 11
        look(g0)
def gen5(items=(1, 2), x=0):
    return (yield from gen4())
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5([], 12)
g0 = gen5([None], 13)
for _ in range(4):
    step(g0, "__next__")
    look_frame(kept)
g0 = gen4()
step(g0, "__next__")
step(g0, "__next__")
try:
    gen5("ab").throw(IndexError(14))
except BaseException as error:
    step(g0, "throw", KeyError, None, error.__traceback__)
look(g0)
try:
    gen2().throw(IndexError(15))
except BaseException as error:
    step(g0, "throw", IndexError(16), None, error.__traceback__)
g0 = gen5()
step(g0, "__next__")
for _ in range(4):
    kept = None
    log(17)
    look(g0)
step(kept, "clear")
