import sys
class Error0(GeneratorExit):
    pass
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        log(next(g0))
def gen0(items=(1, 2), x=0):
    log((yield Token0(1)))
    try:
        try:
            log((yield from iter([2, 3])))
        finally:
            log(4)
            log(5)
            step(g0, "__next__")
        return (yield from (6, 7))
    finally:
        log((yield from items))
        log(8)
        pass
    log((yield 9))
    return next(g0, x)
class Source0:
    def __getitem__(self, index):
        log(next(g1))
        return [10, 11][index]
def func0(items=(1, 2), x=0):
    try:
        try:
            for item in range(4):
                try:
                    log(item)
                except BaseException:
                    log(12)
        except KeyError:
            log(Token0(13))
            log(14)
    finally:
        log(15)
        x = None
        log(next(g1, 16))
    try:
        try:
            return 17
        finally:
            x = 18
    finally:
        x = None
        log(19)
        pass
def gen1(items=(1, 2), x=0):
    try:
        raise IndexError(20)
    except IndexError:
        yield from gen0()
    try:
        log(21)
        log(next(g1))
        return (yield from [22, 23])
    except Exception:
        yield 24
        log(x)
        pass
    finally:
        yield 25
        log(26)
    log(27)
def gen2(items=(1, 2), x=0):
    try:
        raise IndexError(28)
    except IndexError:
        log((yield from gen1(x=Token0(29))))
        x = (yield g0.throw(Error0, None, None))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen2(x=Token0(30))
g0 = gen1(x=None)
for _ in range(4):
    step(g0, "__next__")
g0 = gen2(range(2), 31)
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", None, None)
step(g0, "throw", Error0(32))
g0 = gen2()
for _ in range(3):
    step(g0, "__next__")
step(g1, "throw", KeyError, 33, None, None)
step(g1, "send", None)
step(g0, "__next__")
