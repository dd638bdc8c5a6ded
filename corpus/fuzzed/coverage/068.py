import sys
import types
import itertools
import functools
import collections
import contextlib
def gen0(items=(1, 2), x=0):
    v0 = v1 = v2 = v3 = v4 = v5 = v6 = v7 = v8 = v9 = v10 = v11 = v12 = v13 = v14 = v15 = v16 = v17 = v18 = v19 = v20 = v21 = v22 = v23 = v24 = v25 = v26 = v27 = v28 = v29 = v30 = v31 = v32 = v33 = v34 = v35 = v36 = v37 = v38 = v39 = v40 = v41 = v42 = v43 = v44 = v45 = v46 = v47 = v48 = v49 = v50 = v51 = v52 = v53 = v54 = v55 = v56 = v57 = v58 = v59 = v60 = v61 = v62 = v63 = v64 = v65 = v66 = v67 = v68 = v69 = x
    x = functools.reduce(lambda *a: a, iter([1, 2]), 3)
    try:
        with contextlib.nullcontext((4,)):
            log((yield 5))
        yield 6
    except GeneratorExit:
        log(7)
    else:
        yield from itertools.accumulate(itertools.islice(itertools.combinations(itertools.pairwise("ab"), 2), 3), lambda *a: a)
        log((yield from ()))
        pass
    yield from [8]
    yield v0, v69
class Pause0:
    def __await__(self):
        return (yield 9)
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        await anext([10, 11], 12)
        return 13
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
class AsyncSource0:
    def __init__(self):
        self.items = iter([14, 15])
    def __aiter__(self):
        log(16)
        return self
    async def __anext__(self):
        await Pause0()
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    log(17)
    async for item in (
        AsyncSource0()
    ):
        with contextlib.suppress(Exception):
            log((await Pause0()))
            look(g1)
            log(18)
    log(None)
@contextlib.contextmanager
def managed():
    try:
        yield 19
    except Exception:
        look(g0)
        yield from keep(gen0(((20,), 21)))
        log(22)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = keep(gen0())
c0 = keep(coro0((StopIteration, 23)))
shared = AsyncSource0()
g0 = keep(gen0())
for _ in range(4):
    step(g0, "__next__")
    look(c0)
c0 = op = keep(coro0(iter([24, 25])))
try:
    @managed()
    def decorated():
        log(next(g0, 26))
    decorated()
except BaseException as error:
    caught(error)
look(c0)
try:
    @managed()
    def decorated():
        raise KeyError(27)
    decorated()
except BaseException as error:
    caught(error)
c0 = op = keep(coro0(x=None))
op = c0.__await__()
step(op, "send", None)
try:
    with managed() as value:
        log(value)
        raise KeyError
except BaseException as error:
    caught(error)
try:
    with managed() as value:
        log(value)
        raise StopIteration(28)
except BaseException as error:
    caught(error)
