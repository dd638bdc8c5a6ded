import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        log(1)
class Manager0:
    def __enter__(self):
        log("enter")
        return 2
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        look_frame(c0.cr_frame)
class Source0:
    def __init__(self):
        self.items = iter([3])
    def __iter__(self):
        log("iter")
        look_frame(sys._getframe())
        return self
    def __next__(self):
        log("next")
        look_frame(sys._getframe())
        return next(self.items)
    def close(self):
        log("close")
        return 4
    def __del__(self):
        log("del")
        handling(sys.exc_info())
def gen0(items=(1, 2), x=0):
    try:
        log(5)
        if (yield 6):
            yield None
            x, y = iter(items)
    except KeyError as error:
        caught(error)
        try:
            try:
                yield 7
                log(8)
                for item in range(4):
                    try:
                        x = (yield 9)
                    except BaseException:
                        log(10)
            except:
                log((yield 11))
                log(12)
                raise KeyError(Token0(13))
        except BaseException:
            log(14)
        yield 15
    else:
        log(16)
        log((yield Token0(17)))
    x = (yield Token0(18))
class Pause0:
    def __await__(self):
        return iter(Source0())
async def coro0(items=(1, 2), x=0):
    if (await Pause0()):
        await Pause0()
        x = [{}[19] for item in gen0()]
    else:
        try:
            try:
                await Pause0()
            except Exception as error:
                log(20)
                return
        except KeyError as error:
            log(21)
        raise KeyError(Token0(22))
    log((await Pause0()))
    return 23
async def coro1(items=(1, 2), x=0):
    try:
        log(await coro0())
    except:
        await coro0(x=24)
        handling(sys.exc_info())
async def coro2(items=(1, 2), x=0):
    try:
        log(await coro1([25, 26]))
    except GeneratorExit:
        log((await coro0(x=Token0(27))))
        log([name for name in sorted(locals()) if name in ("x", "item")])
        return (await coro0())
class Pause1:
    def __await__(self):
        return coro2().__await__()
async def coro3(items=(1, 2), x=0):
    return await Pause1()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(x=Token0(28))
c0 = coro3()
g0 = gen0()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 29)
c0 = op = coro3()
step(op, "send", None)
step(op, "close")
step(op, "send", None)
c0 = op = coro3()
step(op, "send", None)
step(op, "send", None)
step(op, "send", Token0(30))
step(op, "close")
