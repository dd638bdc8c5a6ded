import gc
import sys
import types
class Manager0:
    def __enter__(self):
        log("enter")
        log(1)
        return None
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        look(g1)
class Source0:
    def __init__(self):
        self.items = iter((None, 2))
    def __iter__(self):
        log("iter")
        look_frame(kept)
        return self
    def __next__(self):
        for item in self.items:
            return item
        raise StopIteration(3)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        look(a0)
        raise StopIteration(4)
def gen0(items=(1, 2), x=0):
    with Manager0():
        for item in [0]:
            for item in [0]:
                for item in [0]:
                    with Manager0():
                        with Manager0():
                            for item in [0]:
                                with Manager0():
                                    with Manager0():
                                        with Manager0():
                                            with Manager0():
                                                with Manager0():
                                                    with Manager0():
                                                        yield from Source0()
@types.coroutine
def Pause0():
    try:
        yield from [5, 6]
    except StopIteration:
        look(c0)
        try:
            log((yield 7))
        except BaseException as error:
            pass
    else:
        yield 8
        yield from Source0()
class AsyncManager0:
    async def __aenter__(self):
        log("aenter")
        log((await Pause0()))
        return 9
    async def __aexit__(self, kind, value, traceback):
        log("aexit", value)
class AsyncSource0:
    def __init__(self):
        self.items = iter([10, 11])
    def __aiter__(self):
        return self
    async def __anext__(self):
        log((await Pause0()))
        for item in self.items:
            return item
        raise StopAsyncIteration
async def coro0(items=(1, 2), x=0):
    async with AsyncManager0() as x:
        await Pause0()
        await Pause0()
async def agen0(items=(1, 2), x=0):
    try:
        log(12)
        return
    finally:
        look_frame(kept)
    yield
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0([13], 14)
c0 = coro0(iter([15, 16]))
shared = AsyncSource0()
a0 = agen0()
g0 = gen0([17, 18])
for _ in range(4):
    step(g0, "__next__")
    look_frame(kept)
c0 = op = coro0()
op = c0.__await__()
for _ in range(6):
    step(op, "send", None)
step(op, "throw", StopIteration(19))
look(c0)
step(op, "throw", StopIteration(20))
a0 = agen0(x=21)
op = a0.__anext__()
step(op, "send", None)
step(op, "close")
for _ in range(3):
    step(op, "send", None)
g0 = None
log(22)
op = other = c0 = a0 = None
log(23)
g1 = kept = None
