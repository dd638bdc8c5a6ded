import gc
import sys
import types
import weakref
def gen0(items=(1, 2), x=0):
    log((yield x))
    iterations = [0, 1, 1]
    while iterations.pop():
        try:
            return 1
        finally:
            log((yield 2))
        raise KeyError(3)
    else:
        y: object = [(yield 4)].__class__
    return x
class Source0:
    def __getitem__(self, index):
        log(next(g1))
        return [5, 6][index]
class Hot:
    def __init__(self, items):
        self.items = items
    def __await__(self):
        items = self.items
        yield from (lambda: (yield from items))()
async def waiter(items):
    return await Hot(items)
def hot(items):
    return waiter(items).__await__()
def consume(items):
    it = hot(items)
    return next(it, None), next(it, None), it.close()
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
class Pause0:
    def __await__(self):
        return gen0()
async def coro0(items=(1, 2), x=0):
    log([7, (await Pause0())][not len(bytes((0 for item in Source0())))])
    try:
        raise KeyError(8)
    except KeyError as error:
        try:
            raise error
        finally:
            log((9, g1.throw(KeyError(10))))
async def coro1(items=(1, 2), x=0):
    for item in range(3):
        try:
            log((await coro0()))
        except StopIteration:
            pass
        log(x)
async def agen0(items=(1, 2), x=0):
    try:
        raise KeyError(11)
    except KeyError as error:
        log((yield 12))
        step(g0, "send", 13)
    log((await c0))
async def agen1(items=(1, 2), x=0):
    for item in range(2):
        try:
            log(14)
        except KeyError as error:
            log(15)
            yield None
            del [16, 17][not next(g0)]
            continue
        else:
            await Pause0()
            continue
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen0()
c0 = coro0()
a0 = agen1({18: 0})
g0 = gen0(iter([19, 20]), 21)
for _ in range(6):
    step(g0, "__next__")
c0 = op = coro1([])
for _ in range(3):
    step(op, "send", None)
step(op, "__next__")
step(op, "throw", KeyError(22))
a0 = agen0([23, 24], 25)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
for _ in range(3):
    op = a0.__anext__()
    ref = weakref.ref(g0 or gen0, lambda _: log(26))
    op = other = None
    a0 = agen1()
    log(27)
    log(ref() is None)
    step(op, "throw", KeyError(28))
other = op
op = a0.__anext__()
step(op, "send", None)
op = other
try:
    log(list(op))
except BaseException as error:
    caught(error)
try:
    log(repeat((29, 30), 70))
    log(repeat("ab", 60))
    log(repeat(range(2), 60))
    log(repeat(iter([31, 32]), 3))
except BaseException as error:
    caught(error)
