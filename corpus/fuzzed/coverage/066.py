import sys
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
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
def gen0(items=(1, 2), x=0):
    for item in items:
        match {1: (yield Token0(1))}:
            case KeyError(args=[y]) if not (yield Token0(2)):
                @decorate_with((yield x))
                async def inner(a=(yield 3)):
                    return a
                step(inner(), 'send', None)
                try:
                    x = (yield item)
                    log(4)
                    return
                finally:
                    yield 5
                    handling(sys.exc_info())
                    continue
            case KeyError(args=[y]):
                yield Token0(6)
    yield Token0(7)
def func0(items=(1, 2), x=0):
    x, y = 8, dict(a=9, b=10)
    handling(sys.exc_info())
    raise KeyError
def gen1(items=(), x=None, *rest, **extra):
    match {1: (yield Token0(11))}:
        case {1: y, **z} if not (yield None):
            y: int = (yield x)
            [box, (yield 12)][0].value: int = 1
        case 1 | None:
            yield x
    try:
        match KeyError((yield [func0(), func0()])):
            case [_, _] as y if (yield x):
                x = (yield 13)
                log(x)
            case [_, _] as y:
                yield x
    finally:
        log((yield Token0(14)))
        log(15)
    return
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1([Token0(16)])
    finally:
        log(17)
def gen3(items=(1, 2), x=0):
    return (yield from gen2())
def gen4(items=(1,), x=0, *, y=None):
    return (yield from gen2())
def gen5(items=(1,), x=0, *, y=None):
    try:
        log((yield from gen4(range(2))))
    except GeneratorExit as error:
        log(18)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen3([19, 20])
g0 = gen5()
for _ in range(3):
    step(g0, "__next__")
g0 = gen5((21, 22), 23)
step(g0, "__next__")
step(g0, "__next__")
try:
    log(g0.close())
except BaseException as error:
    caught(error)
step(g0, "throw", StopIteration)
step(g1, "__next__")
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
step(g0, "close")
step(g1, "send", Token0(24))
handling(sys.exc_info())
step(g0, "__next__")
