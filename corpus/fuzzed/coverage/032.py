import sys
class Manager0:
    def __enter__(self):
        log("enter")
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
def gen0(items=(1, 2), x=0):
    yield 2
    try:
        yield 3
        for item in []:
            yield from items
            with (
                Manager0()
            ):
                try:
                    yield item
                except GeneratorExit:
                    log(4)
                return (yield from
                    tuple(items)
                )
        with (
            Manager0()
        ):
            yield 5
            yield x
            yield 6
            return (yield from [])
    except KeyError as error:
        log(7)
        raise error
    else:
        log(8)
        yield from [9, 10]
    yield 11
    return 12
def gen1(items=(1, 2), x=0):
    try:
        log(13)
    except Exception:
        try:
            log(g1.gi_state)
        except BaseException as failure:
            log(type(failure))
        try:
            yield from gen0()
            log(14)
        finally:
            yield 15
            handling(sys.exc_info())
    else:
        log((yield from gen0([16, 17])))
        return
    return None
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen1(x=18)
g0 = gen1()
for _ in range(4):
    step(g0, "__next__")
    look_frame(g0 and g0.gi_frame)
g0 = gen1(iter([19, 20]), 21)
try:
    log(g0.__name__)
except BaseException as failure:
    log(type(failure))
try:
    log(g1.send())
except BaseException as failure:
    log(type(failure))
look_frame(g0 and g0.gi_frame)
step(g0, "throw", BaseExceptionGroup("group", [KeyError(22), GeneratorExit()]))
look(g0)
try:
    del g0.__name__
    log(g0.__name__)
except BaseException as failure:
    log(type(failure))
look_frame(g0 and g0.gi_frame)
g0 = gen1()
for _ in range(4):
    step(g0, "__next__")
try:
    (g0 and g0.gi_frame).f_lasti = KeyError(23)
    log((g0 and g0.gi_frame).f_lasti is None)
except BaseException as failure:
    log(type(failure))
try:
    del g0.gi_running
    log(g0.gi_running)
except BaseException as failure:
    log(type(failure))
handling(sys.exc_info())
look(g0)
try:
    g1.throw(StopIteration(24))
    gen1().throw(IndexError(25))
except BaseException as error:
    try:
        log((error.__traceback__.tb_next or error.__traceback__).tb_next)
    except BaseException as failure:
        log(type(failure))
    step(g0, "throw", BaseExceptionGroup("group", [KeyError(26), IndexError(27)]))
