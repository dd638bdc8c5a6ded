import sys
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        raise StopIteration
def gen0(items=(1, 2), x=0):
    for item in range(4):
        try:
            log((yield Token0(1)))
        except BaseException as error:
            log((yield x))
            caught(error)
    log((x and 2))
    return 3
def gen1(items=(1,), x=0, *, y=None):
    step(kept or sys._getframe(), "clear")
    try:
        x = (yield from gen0(iter([4, 5]), 6))
        try:
            x = Token0(7)
            yield from gen0()
        except BaseException:
            log((len(sorted(iter([8, 9]), key=bool)) and ([(yield from gen0())] + [[(yield 10)].__class__])))
            look_frame(g1.gi_frame)
    except KeyError:
        look(g1)
        look_frame(sys._getframe())
    except StopIteration:
        return (yield "ab")
    yield x
def gen2(items=(1, 2), x=0):
    try:
        yield from gen1()
    finally:
        pass
def gen3(items=(1, 2), x=0):
    return (yield from gen2(x=Token0(11)))
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen3([12, 13], GeneratorExit())))
    except Exception as error:
        look_frame(sys._getframe())
        x = Token0(14)
def gen5(items=(), x=None, *rest, **extra):
    try:
        raise KeyError(15)
    except KeyError:
        yield from gen4()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5("ab")
g0 = gen2({16: 0}, (KeyError, 17))
for _ in range(6):
    step(g0, "__next__")
    look_frame(kept)
g0 = gen5()
kept = g0 and g0.gi_frame
if kept and kept.f_code.co_varnames:
    kept.f_locals[kept.f_code.co_varnames[0]] = Token0(18)
handling(sys.exc_info())
for _ in range(4):
    try:
        log((g0 and g0.gi_frame).f_trace)
    except BaseException as failure:
        log(type(failure))
    look_frame(kept)
    look_frame(g0 and g0.gi_frame)
try:
    next(g0)
    gen5(x=Token0(19)).throw(IndexError(20))
except BaseException as error:
    try:
        (error.__traceback__.tb_next or error.__traceback__).tb_next = GeneratorExit()
        log((error.__traceback__.tb_next or error.__traceback__).tb_next)
    except BaseException as failure:
        log(type(failure))
    step(g0, "throw", KeyError, 21, error.__traceback__)
g0 = gen1()
step(g0, "__next__")
try:
    log((g0 and g0.gi_frame).f_lasti is None)
except BaseException as failure:
    log(type(failure))
look(g0)
try:
    log(len(repr(g1)) > 0, g0.__sizeof__() > 0)
except BaseException as failure:
    log(type(failure))
look_frame(kept)
