import gc
import sys
def gen0(items=(1, 2), x=0):
    try:
        yield from g0
    except:
        x = (yield (yield 1))
        look(g1)
    yield 2
    raise KeyError(3)
class Source0:
    def __init__(self):
        self.items = iter((4, 5))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        step(g0, "close")
        return next(self.items)
    def send(self, value):
        log("send", value)
        look(g0)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        for item in self.items:
            pass
            break
        return 6
    def close(self):
        log("close")
        for item in self.items:
            pass
            break
        return 7
def gen1(items=(1, 2), x=0):
    for item in range(3):
        try:
            yield from Source0()
        except (GeneratorExit, LookupError):
            pass
        look(g0)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen1()
g0 = gen1((8, 9), 10)
for _ in range(6):
    step(g0, "__next__")
g0 = gen0({11: 0})
step(g0, "__next__")
step(g0, "send", 12)
look(g0)
step(g0, "close")
g0 = gen0([13, 14])
step(g0, "__next__")
step(g1, "send", 15)
step(g1, "send", None)
