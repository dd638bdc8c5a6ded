import sys
import contextlib
class Manager0:
    def __enter__(self):
        log("enter")
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        raise KeyError
        return True
def gen0(items=(1, 2), x=0):
    for item in range(2):
        with Manager0() as x:
            log((yield from items))
            continue
def gen1(items=(1, 2), x=0):
    return (yield from keep(gen0(x=2)))
def gen2(items=(1, 2), x=0):
    try:
        yield from keep(gen0((3, 4), 5))
    finally:
        x = (yield from keep(gen1()))
        look(g0)
def gen3(items=(1, 2), x=0):
    return (yield from keep(gen2((6, 7), 8)))
def gen4(items=(1, 2), x=0):
    return (yield from keep(gen3(range(2), 9)))
@contextlib.contextmanager
def managed():
    try:
        yield 10
    finally:
        look(g1)
        log((yield 11))
        look(g1)
        return 12
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = keep(gen4())
g0 = keep(gen4())
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 13)
g0 = keep(gen4(iter([14, 15])))
for _ in range(4):
    step(g0, "__next__")
for _ in range(6):
    step(g0, "throw", StopIteration(16))
try:
    with managed() as value:
        log(value)
        raise KeyError(17)
except BaseException as error:
    caught(error)
g0 = keep(gen4())
step(g0, "__next__")
step(g0, "__next__")
step(g0, "__next__")
try:
    with contextlib.contextmanager(gen4)() as value:
        log(value)
        log(next(g0))
except BaseException as error:
    caught(error)
look(g1)
try:
    with contextlib.ExitStack() as stack:
        stack.enter_context(managed())
        stack.enter_context(managed())
        raise KeyError(18)
except BaseException as error:
    caught(error)
