import sys
import types
import warnings
class Box:
    value = 0
    def __matmul__(self, other):
        return other
    def __getitem__(self, key):
        return 0
box = Box()
def decorate_with(value):
    log(value)
    return lambda function: function
class Error0(GeneratorExit):
    pass
class Broken0(GeneratorExit):
    def __init__(self, *arguments):
        raise GeneratorExit(1)
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
class Source0:
    def __init__(self):
        self.items = iter([2, 3])
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        return 4
    def close(self):
        log("close")
        return 5
    def __del__(self):
        log("del")
def gen0(items=(1,), x=0, *, y=None):
    if (len({not [(6 - (not Token0(7)))].count([(yield), (yield from Source0())]), not ((yield from Source0()) or (yield 8))}) or (yield KeyError(9))):
        yield from Source0()
def func0(items=(1, 2), x=0):
    log(Token0(10))
    x = (None == (("ab", 11) in [None, [12, Token0(13)][not 14]]) != Token0(15))
class Pause0:
    def __await__(self):
        return iter([16])
async def coro0(items=(1,), x=0, *, y=None):
    for item in range(2):
        try:
            await Pause0()
            break
        except* BaseException:
            look_frame(g0.gi_frame)
            if 17:
                log(box[(await Pause0()), ...])
                await Pause0()
                log(18)
    return (await Pause0())
async def coro1(items=(), x=None, *rest, **extra):
    if (await Pause0()):
        log((await coro0(x=Token0(19))))
        await coro0()
        return (await coro0(*[[Token0(20)]], **{"x": Token0(21)}))
    if (await Pause0()):
        look_frame(g0.gi_frame)
    log((await Pause0()))
    return 22
g0 = g1 = c0 = a0 = op = other = kept = shared = None
warnings.simplefilter("error")
g1 = gen0([], 23)
c0 = coro1()
g0 = gen0(x=24)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", GeneratorExit())
c0 = op = coro1()
step(op, "send", None)
step(op, "throw", KeyError(Token0(25)))
look_frame(c0.cr_frame)
step(op, "send", None)
c0 = op = coro0([], 26)
step(op, "send", None)
step(op, "throw", KeyError(27))
step(op, "send", None)
