import sys
def gen0(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield from items
        except BaseException:
            pass
        handling(sys.exc_info())
    return 1
def func0(items=(1, 2), x=0):
    log((2 and 3))
    x = 4
def gen1(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield 5
        except Exception:
            pass
        handling(sys.exc_info())
    return 6
def gen2(items=(1, 2), x=0):
    yield 7
    try:
        raise KeyError(8)
    except KeyError as error:
        try:
            try:
                yield 9
            finally:
                log((yield from gen1()))
                handling(sys.exc_info())
            log(10)
        except KeyError as error:
            log(11)
        finally:
            look(g0)
            caught(error)
            log(12)
            raise GeneratorExit from (KeyError, None)
        raise KeyError(13)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen2([14], 15)
g0 = gen2((None, 16), 17)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 18)
g0 = gen2(*[[19, 20]], **{"x": 21})
for _ in range(4):
    step(g0, "__next__")
for _ in range(4):
    step(g1, "send", 22)
    look(g0)
kept = g0 and g0.gi_frame
if kept and kept.f_code.co_varnames:
    kept.f_locals[kept.f_code.co_varnames[0]] = [23, 24]
look_frame(kept)
g0 = gen2()
step(g0, "__next__")
step(g0, "__next__")
step(g0, "send", 25)
look_frame(kept)
step(g0 and g0.gi_frame, "clear")
