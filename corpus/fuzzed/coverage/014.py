import gc
import sys
import weakref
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
class Manager0:
    def __enter__(self):
        log("enter")
        return 1
def gen0(items=(1, 2), x=0):
    return (lambda: [(yield), (lambda a=(x := next(g0)): a)()])()
def gen1(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise KeyError(2)
        finally:
            log((yield from [3, 4]))
            continue
    return [5]
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1([6, 7], 8)
    finally:
        log((yield x))
        log(x)
def gen3(items=(1, 2), x=0):
    try:
        yield from gen2("ab")
    finally:
        log(9)
def gen4(items=(1, 2), x=0):
    try:
        yield from gen3()
    finally:
        x = (yield x)
        log(x)
def gen5(items=(1, 2), x=0):
    return (yield from gen4(*[range(2)], **{"x": (KeyError, 10)}))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
saved = KeyError(11)
g1 = gen5()
g0 = gen5()
step(g0, "__next__")
for _ in range(3):
    step(g0, "send", 12)
g0 = gen5()
step(g0, "__next__")
step(g1, "send", StopIteration(13))
step(g0, "throw", saved)
step(g0, "__next__")
g0 = gen5(range(2))
for _ in range(6):
    step(g0, "__next__")
step(g0, "close")
step(g1, "throw", KeyError(14))
step(g0, "throw", saved)
