import sys
class Error0(StopIteration):
    pass
class Broken0(StopIteration):
    def __new__(cls, *arguments):
        return 0
class Source0:
    def __init__(self):
        self.items = iter("ab")
    def __iter__(self):
        return self
    def __next__(self):
        for item in self.items:
            return item
        raise KeyError(1)
    def send(self, value):
        log("send", value)
        raise StopIteration(2)
        return next(self.items)
    throw = None
    def close(self):
        log("close")
        return None
def gen0(items=(1, 2), x=0):
    yield 3
    yield from Source0()
    yield from Source0()
    return x
def func0(items=(1, 2), x=0):
    look(g0)
def gen1(items=(1, 2), x=0):
    yield 4
    try:
        yield from gen0(x=x)
        log(5)
        try:
            for item in (
                gen0()
            ):
                try:
                    del (g0 and g0.gi_frame).f_locals
                    log((g0 and g0.gi_frame).f_locals is None)
                except BaseException as failure:
                    log(type(failure))
        finally:
            log((yield from Source0()))
            try:
                log(g0.gi_running)
            except BaseException as failure:
                log(type(failure))
    except (GeneratorExit, LookupError):
        look(g0)
        log(func0(range(2), 6))
        return
    return 7
def hot(items):
    yield from list(items)
    yield items[0]
def consume(items):
    total = 0
    for item in hot(items):
        total += 1
    return total
def repeat(items, times):
    for _ in range(times):
        last = consume(items)
    return last
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0([8, 9], 10)
g0 = gen1(range(2), 11)
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 12)
g0 = gen1()
step(g0, "__next__")
step(g0, "__next__")
step(g0, "send", 13)
try:
    next(g1, 14)
    gen1().throw(IndexError(15))
except BaseException as error:
    try:
        (error.__traceback__.tb_next or error.__traceback__).tb_frame = 0
        log((error.__traceback__.tb_next or error.__traceback__).tb_frame)
    except BaseException as failure:
        log(type(failure))
    step(g0, "throw", KeyError, 16, error.__traceback__)
look(g0)
try:
    log(len(repr(g1)) > 0, g0.__sizeof__() > 0)
except BaseException as failure:
    log(type(failure))
look(g0)
g0 = gen1()
step(g0, "__next__")
try:
    g0.send = 17
except BaseException as failure:
    log(type(failure))
try:
    g1.throw(KeyError, None, None)
    gen1().throw(IndexError(18))
except BaseException as error:
    try:
        del (error.__traceback__.tb_next or error.__traceback__).tb_lineno
        log((error.__traceback__.tb_next or error.__traceback__).tb_lineno is None)
    except BaseException as failure:
        log(type(failure))
    step(g0, "throw", GeneratorExit, 19, error.__traceback__)
try:
    log(repeat((20, 21), 70))
    log(repeat(range(2), 60))
    log(repeat([22], 60))
    log(repeat(Source0(), 3))
except BaseException as error:
    caught(error)
