import sys
import itertools
import functools
import collections
class Error0(StopIteration):
    pass
class Broken0(StopIteration):
    def __new__(cls, *arguments):
        return GeneratorExit()
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
def gen0(items=(1, 2), x=0):
    yield 1
    try:
        try:
            yield from (2, 3)
        finally:
            log(4)
            x = (yield Token0(5))
        raise KeyError from None
    finally:
        log(6)
        x = (yield 7)
    yield from items
    return 8
def func0(items=(1, 2), x=0):
    log(9)
    try:
        try:
            raise KeyError(10)
        finally:
            log(None)
    finally:
        log(11)
def gen1(items=(1, 2), x=0):
    yield x
    try:
        log((yield Token0(12)))
        yield Token0(13)
        try:
            raise Error0(14)
        finally:
            log((yield Token0(15)))
            try:
                try:
                    yield Token0(16)
                    x = Token0(17)
                finally:
                    log(18)
            finally:
                log((yield x))
                log(19)
            log((yield from iter(items)))
            raise Broken0
        raise KeyError
    finally:
        log(20)
        raise (KeyError, None)
    x = Token0(21)
    raise RuntimeError(22)
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1([23, 24], 25)))
    except GeneratorExit:
        log(26)
        raise None
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen0(x=Token0(27))))
    except KeyError:
        log(x)
        x = (yield None)
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen3()))
    except:
        log(28)
        log(29)
        raise KeyError(Token0(30))
def gen5(items=(1, 2), x=0):
    try:
        raise KeyError(31)
    except KeyError:
        yield from gen4(x=Token0(32))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen1("ab")
g0 = gen0(x=None)
for _ in range(6):
    step(g0, "__next__")
g0 = gen5(range(2), Token0(33))
step(g0, "__next__")
try:
    log(len(dict.fromkeys(map(bool, g0))))
except BaseException as error:
    caught(error)
try:
    compile("def f():\n class C:\n  (yield from a)\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
log(hasattr(g0, "f_generator"), hasattr(g0 and g0.gi_frame, "cr_state"))
g0 = gen5(x=34)
step(g0, "__next__")
try:
    compile("def f():\n (lambda a={[a for a in b if (a for a in b for c in (await a))] for a in b}: a); return 1\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
try:
    compile("async def f():\n def g():\n  (yield a)\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
try:
    compile("class C:\n a = (yield)\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
