import sys
class Error0(StopIteration):
    pass
class Broken0(GeneratorExit):
    def __init__(self, *arguments):
        raise BaseException(1)
class Manager0:
    def __enter__(self):
        log("enter")
        return 2
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        raise IndexError(3)
        return True
def gen0(items=(1, 2), x=0):
    yield from tuple(items)
    for item in range(2):
        with Manager0():
            log((yield 4))
        raise
def gen1(items=(1, 2), x=0):
    try:
        log((yield from gen0(x=5)))
    except BaseException:
        x = (yield from items)
        handling(sys.exc_info())
def gen2(items=(1, 2), x=0):
    try:
        raise KeyError(6)
    except KeyError:
        yield from gen1()
def gen3(items=(1, 2), x=0):
    return (yield from gen2([]))
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(7)
    except KeyError:
        yield from gen3((8, 9), 10)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4()
g0 = gen4()
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 11)
g0 = gen4(x=12)
step(g0, "__next__")
step(g0, "__next__")
step(g0, "__next__")
step(g1, "__next__")
look(g0)
step(g1, "__next__")
g0 = gen4({13: 0})
step(g0, "__next__")
step(g0, "__next__")
step(g0, "__next__")
step(g0, "send", 14)
