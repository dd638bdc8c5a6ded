import sys
import itertools
import functools
import collections
class Error0(StopIteration):
    def __init__(self, *arguments):
        log("init", arguments)
class Broken0(StopIteration):
    def __init__(self, *arguments):
        raise StopIteration(1)
class Source0:
    def __init__(self):
        self.items = iter(iter([2, 3]))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        log(4)
        return next(self.items)
    def close(self):
        log("close")
        return 0
def gen0(items=(1,), x=0, *, y=None):
    for item in itertools.starmap(lambda item: item, zip(map(lambda *a: a, itertools.islice(itertools.product(Source0(), (GeneratorExit(), 5)), 3), [6, 7]))):
        yield from enumerate(items)
        try:
            yield (8, 9)
            log((10,))
            break
        except KeyError:
            return (yield from Source0())
    log((yield from Source0()))
def gen1(items=(1, 2), x=0):
    try:
        raise KeyError(11)
    except KeyError:
        yield from gen0()
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1()
    finally:
        yield 12
        handling(sys.exc_info())
        return (yield from Source0())
def gen3(items=(1, 2), x=0):
    return (yield from gen2())
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(13)
    except KeyError:
        yield from gen0()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4()
g0 = gen4((14, 15))
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 16)
g0 = gen2([17, 18], 19)
try:
    first, second = g0
    log(first, second)
except BaseException as error:
    caught(error)
try:
    it = itertools.islice(gen4(*[[]], **{"x": None}), 1, 4, 2)
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
look_frame(kept)
try:
    it = iter(iter(g0).__next__, None)
    for _ in range(3):
        log(next(it))
        step(g0, "send", 20)
except BaseException as error:
    caught(error)
g0 = gen4()
for _ in range(6):
    step(g0, "__next__")
try:
    it = itertools.compress(gen0(), gen3(range(2), 21))
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
try:
    it = itertools.chain.from_iterable(map(lambda item: [item], g0))
    for _ in range(3):
        log(next(it))
        step(g0, "__next__")
except BaseException as error:
    caught(error)
look_frame(kept)
step(kept, "clear")
