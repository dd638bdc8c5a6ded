import sys
class Manager0:
    def __enter__(self):
        log("enter")
        log(1)
        return 2
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
class Source0:
    def __init__(self):
        self.items = iter([])
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        log(3)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        raise arguments[0]
def gen0(items=(1, 2), x=0):
    for item in range(2):
        match 4:
            case _:
                log((yield from [x]))
                continue
    return (yield 5)
def gen1(items=(1, 2), x=0):
    for item in range(2):
        for item in ():
            pass
        else:
            yield None
            continue
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1(range(2))
    finally:
        log((yield None))
        log(6)
        return 7
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(8)
    except KeyError:
        yield from gen2([9, 10])
def gen4(items=(1, 2), x=0):
    try:
        yield from gen3()
    finally:
        yield from items
        log(x)
        return (yield from [11, 12])
def gen5(items=(1, 2), x=0):
    return (yield from gen4(()))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5((13, 14), 15)
g0 = gen5(x=16)
for _ in range(3):
    step(g0, "__next__")
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
step(g0, "throw", StopIteration)
step(g0, "throw", GeneratorExit(17))
g0 = gen1((18, 19), 20)
for _ in range(4):
    try:
        with Manager0():
            log(next(g0))
    except BaseException as error:
        caught(error)
try:
    log(g0.throw(BaseException(21)))
except BaseException as error:
    caught(error)
