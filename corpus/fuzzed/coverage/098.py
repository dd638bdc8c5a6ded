import sys
import itertools
import functools
import collections
class Source0:
    def __getitem__(self, index):
        return [1, 2][index]
def gen0(items=(1, 2), x=0):
    yield 3
    for item in range(4):
        try:
            yield item
        except BaseException:
            look(g0)
            try:
                try:
                    raise KeyError(4)
                except KeyError as error:
                    log((yield from Source0()))
                    return
                break
            except Exception as error:
                x = (yield x)
                caught(error)
            yield from Source0()
    yield x
    return 5
def gen1(items=(1, 2), x=0):
    return (yield from gen0(*[(6, 7)], **{"x": 8}))
def gen2(items=(1, 2), x=0):
    try:
        raise KeyError(9)
    except KeyError:
        yield from gen1()
def gen3(items=(1, 2), x=0):
    return (yield from gen0((10, 11), 12))
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(13)
    except KeyError:
        yield from gen1(x=14)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4([15, 16])
g0 = gen4()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 17)
g0 = gen1(range(2), 18)
step(g0, "__next__")
step(g0, "__next__")
try:
    it = itertools.chain(gen4([19, 20]), g0)
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
try:
    it = itertools.starmap(lambda item: item, zip(g1))
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
g0 = gen4("ab")
step(g0, "__next__")
step(g0, "__next__")
step(g0, "throw", KeyError(21))
try:
    it = itertools.pairwise(Source0())
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
