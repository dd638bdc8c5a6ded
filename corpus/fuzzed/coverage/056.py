import sys
class Manager0:
    def __enter__(self):
        log("enter")
        look(g0)
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
def gen0(items=(1, 2), x=0):
    with Manager0() as x:
        yield from items
        for item in range(4):
            try:
                yield None
            except KeyError as error:
                log(2)
    yield from list(items)
    return 3
def gen1(items=(1, 2), x=0):
    items = gen0()
    try:
        try:
            yield None
            yield from gen0((4, 5))
        finally:
            yield 6
            log(x)
    except BaseException:
        yield from [7, 8]
        try:
            del (g0 and g0.gi_frame).f_trace
            log((g0 and g0.gi_frame).f_trace)
        except BaseException as failure:
            log(type(failure))
    else:
        try:
            try:
                yield x
                log((yield 9))
            finally:
                log(10)
            return (yield from gen0({11: 0}))
        finally:
            yield from gen0()
            try:
                log(g0.gi_frame)
            except BaseException as failure:
                log(type(failure))
        yield from list(items)
    finally:
        handling(sys.exc_info())
        yield 12
        raise IndexError(13)
    log(x)
def gen2(items=(1, 2), x=0):
    log((yield 14))
    try:
        log((yield from gen1()))
    finally:
        return
    return (yield from gen1())
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen2()
g0 = gen2((15, 16), 17)
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 18)
g0 = gen0(range(2))
for _ in range(4):
    step(g0, "__next__")
for _ in range(6):
    try:
        g1.send(19)
        gen2((20, 21)).throw(IndexError(22))
    except BaseException as error:
        try:
            del (error.__traceback__.tb_next or error.__traceback__).tb_next
            log((error.__traceback__.tb_next or error.__traceback__).tb_next)
        except BaseException as failure:
            log(type(failure))
        step(g0, "throw", KeyError)
    look(g1)
step(g0, "__next__")
g0 = gen2()
step(g0, "__next__")
step(g0, "__next__")
try:
    (g0 and g0.gi_frame).f_back = "ab"
    log((g0 and g0.gi_frame).f_back is None)
except BaseException as failure:
    log(type(failure))
look(g1)
look(g0)
step(g0, "__next__")
