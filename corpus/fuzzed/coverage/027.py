import sys
def gen0(items=(1, 2), x=0):
    return (lambda: [(yield), ([((yield 1) == ([None, None] if [x, (yield x)] else len("".join(("a" for item in range(2))))) != (yield 2))] + [None])])()
def func0(items=(1, 2), x=0):
    log(3)
def gen1(items=(1, 2), x=0):
    for item in map(lambda item: item, gen0([4, 5])):
        x = (yield)
        items = gen0()
    log([6, (yield from gen0([7, 8]))][not (yield from iter(range(2)))])
    return 9
def gen2(items=(1,), x=0, *, y=None):
    try:
        raise KeyError(10)
    except KeyError:
        yield from gen1()
def gen3(items=(1,), x=0, *, y=None):
    try:
        yield from gen2()
    finally:
        x = (yield 11)
        look(g1)
        raise KeyError from KeyError(12)
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(13)
    except KeyError:
        yield from gen3(x=14)
def gen5(items=(1, 2), x=0):
    return (yield from gen4(*[[15, 16]], **{"x": 17}))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5()
g0 = gen5(*[(None, 18)], **{"x": 19})
for _ in range(4):
    step(g0, "__next__")
    look(g0)
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
try:
    raise IndexError(20)
except IndexError as error:
    step(g0, "close")
    look(g0)
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
for _ in range(4):
    step(g0, "__next__")
    look(g0)
try:
    raise IndexError(21)
except IndexError as error:
    step(g0, "close")
