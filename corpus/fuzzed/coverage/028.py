import sys
class Error0(GeneratorExit):
    pass
class Broken0(GeneratorExit):
    def __new__(cls, *arguments):
        return (KeyError, 1)
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        raise KeyError(2)
class Manager0:
    def __enter__(self):
        log("enter")
        return 3
    def __exit__(self, kind, value, traceback):
        log("exit", value)
def gen0(items=(1, 2), x=0):
    with Manager0():
        yield from items
    try:
        log((yield from []))
    except* StopIteration:
        log((yield from iter(items)))
        log(4)
    for item in "ab":
        log((yield from items))
        continue
    return None
def gen1(items=(1, 2), x=0):
    try:
        x = (yield 5)
        try:
            log((yield from []))
            log(6)
            log((yield 7))
        finally:
            raise BaseExceptionGroup("group", [KeyError(8), IndexError(9)])
        log((yield x))
    finally:
        log(10)
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1(x=Token0(11))))
    except GeneratorExit as error:
        caught(error)
        yield 12
        yield from gen1(x=Token0(13))
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen2()))
    except StopIteration:
        raise BaseExceptionGroup("group", [KeyError(14), ExceptionGroup("inner", [KeyError(15), IndexError(16)])])
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(17)
    except KeyError:
        yield from gen3()
def gen5(items=(1, 2), x=0):
    try:
        yield from gen4(x=Token0(18))
    finally:
        yield from []
        log(x)
        return Token0(19)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5([])
g0 = gen5()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", Token0(20))
g0 = gen2()
step(g0, "__next__")
step(g0, "__next__")
step(g0, "throw", Error0(21))
step(g0, "__next__")
step(g0, "throw", Error0)
g0 = gen5([22, 23], 24)
step(g0, "__next__")
step(g0, "throw", BaseException(25))
step(g0, "__next__")
step(g1, "__next__")
