import sys
class Error0(StopIteration):
    def __bool__(self):
        return False
class Broken0(StopIteration):
    def __new__(cls, *arguments):
        return StopIteration(1)
class Manager0:
    def __enter__(self):
        log("enter")
        return 2
    def __exit__(self, kind, value, traceback):
        log("exit", value)
def gen0(items=(1, 2), x=0):
    with Manager0() as x:
        x = (yield 3)
        def inner(x=4):
            items = {5: 0}
        log(inner())
    yield from (lambda: (yield (yield from range(2))))() or ()
    return 6
def gen1(items=(1, 2), x=0):
    for item in [0]:
        with Manager0():
            with Manager0():
                with Manager0():
                    with Manager0():
                        with Manager0():
                            with Manager0():
                                with Manager0():
                                    with Manager0():
                                        with Manager0():
                                            for item in [0]:
                                                with Manager0():
                                                    for item in [0]:
                                                        yield from gen0("ab", 7)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen1(range(2), None)
g0 = gen0(range(2))
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 8)
g0 = gen1("ab")
step(g0, "__next__")
step(g0, "__next__")
step(g1, "__next__")
try:
    with Manager0():
        log(g1.close())
except BaseException as error:
    caught(error)
step(g0, "throw", Error0)
g0 = gen1()
step(g0, "__next__")
try:
    log(g1.throw(KeyError(9)))
except BaseException as error:
    caught(error)
step(g0, "close")
step(g1, "__next__")
