import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        log(1)
def gen0(items=(1, 2), x=0):
    try:
        yield from c0.__await__()
    except:
        log((yield Token0(2)))
        handling(sys.exc_info())
    yield x
    pass
class Source0:
    def __init__(self):
        self.items = iter([3, 4])
    def __iter__(self):
        return self
    def __next__(self):
        for item in self.items:
            return item
        raise TypeError(5)
    def send(self, value):
        log("send", value)
        log(g1.throw(KeyError(6)))
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        for item in self.items:
            pass
            break
        raise GeneratorExit(7)
    def close(self):
        log("close")
        for item in self.items:
            pass
            break
        return 8
    def __del__(self):
        log("del")
        look(c0)
class Pause0:
    def __await__(self):
        return iter(Source0())
async def coro0(items=(1, 2), x=0):
    for item in range(3):
        try:
            await Pause0()
        except KeyError:
            pass
        handling(sys.exc_info())
    return Token0(9)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro0("ab", 10)
g0 = gen0(x=11)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 12)
c0 = op = coro0()
step(op, "send", None)
step(op, "send", None)
try:
    compile("[a for a in b if (yield from a)] += a\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
step(op, "send", None)
c0 = op = coro0()
for _ in range(4):
    step(op, "send", None)
try:
    compile("async def f():\n def g():\n  (yield from a)\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
look(g0)
try:
    compile("def f():\n class C:\n  class D((lambda: (lambda a=(yield): a))): pass\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
