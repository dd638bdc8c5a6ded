import sys
def gen0(items=(1, 2), x=0):
    for item in []:
        yield 1
def gen1(items=(1, 2), x=0):
    log(2)
    try:
        raise AttributeError(3)
    finally:
        try:
            raise KeyError(4)
        except KeyError as error:
            log((yield 5))
            log((yield))
        log((yield 6))
    look_frame(kept)
    return 7
def gen2(items=(1, 2), x=0):
    try:
        raise KeyError(8)
    except KeyError:
        yield from gen1([9, 10])
def gen3(items=(1, 2), x=0):
    return (yield from gen2([11, 12], 13))
def gen4(items=(1, 2), x=0):
    try:
        yield from gen3()
    finally:
        look_frame(kept)
        log(14)
        raise AttributeError(15)
def gen5(items=(1, 2), x=0):
    try:
        log((yield from gen4([16])))
    except Exception as error:
        log(17)
        log(18)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5()
g0 = gen4(x=19)
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 20)
g0 = gen5(x=21)
for _ in range(6):
    step(g0, "__next__")
for _ in range(6):
    step(g0, "close")
    look_frame(kept)
step(g0, "throw", KeyError(22))
g0 = gen5([23])
step(g0, "__next__")
step(g0, "throw", BaseException(24))
step(g0, "__next__")
step(kept, "clear")
