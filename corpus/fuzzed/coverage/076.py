import sys
def gen0(items=(1, 2), x=0):
    return (item for item in tuple(items))
def gen1(items=(1, 2), x=0):
    try:
        try:
            log((yield (yield (1 in (gen0())))))
        except KeyError as error:
            yield (2, 3)
            log(4)
            raise StopIteration("ab")
    except* BaseException:
        log(5)
    yield 6
g0 = g1 = c0 = a0 = op = other = kept = shared = None
try:
    g1 = gen1()
except BaseException as error:
    caught(error)
try:
    g0 = gen1(range(2))
except BaseException as error:
    caught(error)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 7)
try:
    g0 = gen1()
except BaseException as error:
    caught(error)
for _ in range(3):
    step(g0, "send", 8)
step(g0, "throw", GeneratorExit(9))
try:
    g0 = gen1(x=KeyError(10))
except BaseException as error:
    caught(error)
step(g0, "__next__")
step(g0, "throw", KeyError(11))
step(g0, "send", 12)
try:
    (g0 and g0.gi_frame).f_lineno = 13
except BaseException as error:
    caught(error)
