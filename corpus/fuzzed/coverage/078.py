import sys
import contextlib
def gen0(items=(1, 2), x=0):
    log({1: x, 2: len({not ((yield) and (3,)), not (yield 4)})})
    try:
        log((yield StopIteration(5)))
        handling(sys.exc_info())
        log(6)
    finally:
        return
    return 7
def gen1(items=(1, 2), x=0):
    with contextlib.closing(keep(gen0())):
        try:
            raise KeyError(8)
        except KeyError as error:
            x = (yield x)
        return (yield x)
@contextlib.contextmanager
def managed():
    try:
        yield 9
    finally:
        log((yield 10))
        handling(sys.exc_info())
        raise StopIteration
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = keep(gen1(*[(11, 12)], **{"x": 13}))
g0 = keep(gen1())
for _ in range(4):
    step(g0, "__next__")
g0 = keep(gen1([()]))
step(g0, "__next__")
try:
    with contextlib.nullcontext(14) as value:
        log(value)
        raise StopIteration
except BaseException as error:
    caught(error)
try:
    with contextlib.ExitStack() as stack:
        stack.enter_context(managed())
        stack.enter_context(managed())
        raise StopIteration
except BaseException as error:
    caught(error)
step(g1, "close")
g0 = keep(gen1())
step(g0, "__next__")
step(g0, "__next__")
try:
    with managed() as value:
        log(value)
        raise StopIteration
except BaseException as error:
    caught(error)
step(g0, "throw", GeneratorExit)
try:
    with contextlib.ExitStack() as stack:
        stack.enter_context(managed())
        stack.enter_context(contextlib.closing(keep(gen1())))
        log(g1.close())
except BaseException as error:
    caught(error)
