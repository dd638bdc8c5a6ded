import gc
import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
def gen0(items=(1, 2), x=0):
    try:
        raise IndexError(2)
    except IndexError:
        yield 3
        yield from items
class Source0:
    def __iter__(self):
        log(4)
        return gen0()
class Pause0:
    def __await__(self):
        return iter(Source0())
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        try:
            await Pause0()
            break
        except StopIteration:
            x = (await Pause0())
            log(5)
            raise GeneratorExit from None
    raise
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen0()
except BaseException as error:
    caught(error)
c0 = coro0()
try:
    g0 = gen0()
except BaseException as error:
    caught(error)
step(g0, "__next__")
for _ in range(3):
    step(g0, "send", 6)
c0 = op = coro0((), 7)
for _ in range(6):
    step(op, "send", None)
step(op, "throw", GeneratorExit, 8)
look(c0)
step(op, "send", None)
c0 = op = coro0((9, 10), 11)
step(op, "send", None)
step(op, "send", None)
try:
    raise IndexError(12)
except IndexError as error:
    step(op, "send", None)
look(c0)
step(op, "throw", StopIteration(13))
g0 = None
log(14)
op = other = c0 = a0 = None
log(15)
g1 = kept = None
