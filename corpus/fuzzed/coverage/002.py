import gc
import sys
import weakref
def gen0(items=(1, 2), x=0):
    handling(sys.exc_info())
    try:
        log((((lambda a=(yield from g1): a)() if x else (yield from list(items))) == (yield from g1) != (yield None)))
    except:
        raise StopIteration(1)
    log(2)
    return 3
class Source0:
    def __init__(self):
        self.items = iter(range(2))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        step(g1, "__next__")
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        for item in self.items:
            pass
            handling(sys.exc_info())
            break
        return 4
    def close(self):
        log("close")
        for item in self.items:
            pass
            break
        return 5
def gen1(items=(1, 2), x=0):
    try:
        log((yield from gen0()))
    except RuntimeError as error:
        x = (yield 6)
        caught(error)
def gen2(items=(), x=None, *rest, **extra):
    return (yield from gen1([7, 8], 9))
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen2([10, 11], 12)))
    except StopIteration:
        x = (yield x)
        handling(sys.exc_info())
        pass
def gen4(items=(1, 2), x=0):
    return (yield from gen3())
def hot(items):
    yield from items
    yield 13
def consume(items):
    it = hot(items)
    return next(it, None), next(it, None), it.close()
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen4(x=14)
g0 = gen4()
for _ in range(4):
    step(g0, "__next__")
    look(g1)
g0 = gen4()
step(g1, "throw", GeneratorExit(15))
ref = weakref.ref(g0 or gen0, lambda _: log(16))
g0 = gen4(x=17)
log(18)
log(ref() is None)
step(g0, "__next__")
g0 = gen4(x=19)
step(g0, "__next__")
for _ in range(4):
    step(g0, "__next__")
    look(g0)
kept = g0 and g0.gi_frame
try:
    log(repeat(range(2), 70))
    log(repeat({20: 0}, 60))
    log(repeat("ab", 60))
    log(repeat(g0, 3))
except BaseException as error:
    caught(error)
