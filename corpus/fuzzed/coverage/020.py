import sys
def gen0(items=(1, 2), x=0):
    try:
        log((yield 1))
    finally:
        handling(sys.exc_info())
        x, y = g0.send(next(g0)), 2
        yield 3
def gen1(items=(1, 2), x=0):
    try:
        log((yield from gen0()))
    except Exception:
        log(4)
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except BaseException:
        log(5)
def gen3(items=(1, 2), x=0):
    try:
        yield from gen2()
    finally:
        yield 6
        look_frame(sys._getframe())
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen3()))
    except:
        log(7)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4()
g0 = gen1()
for _ in range(4):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
g0 = gen4()
step(g0, "__next__")
try:
    gen4().throw(IndexError(8))
except BaseException as error:
    step(g0, "throw", GeneratorExit, 9, error.__traceback__)
try:
    log(next(g1, 10))
except BaseException as error:
    caught(error)
look_frame(g0 and g0.gi_frame)
step(g1, "throw", StopIteration, 11)
g0 = gen4()
step(g0, "__next__")
step(g0, "__next__")
for _ in range(4):
    step(g0, "__next__")
    look(g0)
step(g0, "throw", GeneratorExit, 12, 13)
