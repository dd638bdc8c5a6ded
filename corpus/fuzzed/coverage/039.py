import sys
import itertools
import functools
import collections
class Error0(KeyError):
    pass
def gen0(items=(1, 2), x=0):
    try:
        raise KeyError(1)
    except KeyError as error:
        for item in range(4):
            try:
                yield 2
            except BaseException:
                break
    yield from enumerate(g0)
    return 3
def gen1(items=(1, 2), x=0):
    yield from itertools.islice(itertools.islice(itertools.cycle(itertools.zip_longest(gen0(range(2), 4), gen0())), 5), 1, 4, 2)
    try:
        yield from itertools.islice(itertools.product(gen0(), []), 3)
        return
    except BaseException as error:
        raise GeneratorExit(5)
    return x
def gen2(items=(1, 2), x=0):
    x = (yield False)
    for item in range(4):
        try:
            yield None
        except KeyError as error:
            caught(error)
            yield None
    return x
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen2()
g0 = gen2()
for _ in range(3):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
g0 = gen1()
step(g0, "__next__")
try:
    it = itertools.accumulate([6, 7], lambda *a: a)
    for _ in range(3):
        log(next(it))
        step(g0, "throw", StopIteration(8))
except BaseException as error:
    caught(error)
try:
    it = zip(g0, g1, strict=True)
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
g0 = gen1()
try:
    it = map(lambda *a: a, g0, g0)
    for _ in range(3):
        log(next(it))
except BaseException as error:
    caught(error)
try:
    compile("async def f():\n class C:\n  def h(a=(a async for a in b)): pass\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
look_frame(g0 and g0.gi_frame)
try:
    compile("async def f():\n (await a)\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
