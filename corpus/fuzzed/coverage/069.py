import sys
import types
class Source0:
    def __init__(self):
        self.items = iter([])
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        log(1)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        return None
    def close(self):
        log("close")
        handling(sys.exc_info())
        return None
    def __bool__(self):
        log("bool")
        return False
def gen0(items=(1, 2), x=0):
    yield 2
    try:
        raise KeyError
    finally:
        try:
            log((yield x))
            yield 3
        except KeyError:
            log(4)
            raise KeyError(5)
        except GeneratorExit as error:
            log((yield (yield 6)))
            handling(sys.exc_info())
            return (lambda *a: a)(*(c0))
    return x
class Pause0:
    def __await__(self):
        return gen0(range(2))
async def coro0(items=(1, 2), x=0):
    for item in range(3):
        try:
            x = (await
                Pause0()
            )
        except KeyError:
            pass
        handling(sys.exc_info())
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro0(x=None)
g0 = gen0(x=7)
for _ in range(3):
    step(g0, "__next__")
c0 = op = coro0()
for _ in range(4):
    step(op, "send", None)
step(op, "throw", KeyError(8))
step(op, "close")
c0 = op = coro0((9, 10), 11)
step(op, "send", None)
step(op, "send", None)
step(op, "throw", KeyError(12))
step(op, "send", None)
