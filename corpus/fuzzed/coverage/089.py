import gc
import sys
import warnings
class Source0:
    def __init__(self):
        self.items = iter([1, 2])
    def __iter__(self):
        log("iter")
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        look_frame(kept)
        return next(self.items)
    def close(self):
        log("close")
        return 3
def gen0(items=(1, 2), x=0):
    step(kept or sys._getframe(), "clear")
    try:
        raise KeyError(4)
    except KeyError as error:
        try:
            iterations = [0, 1, 1]
            while iterations.pop() and not (yield from Source0()):
                x = (yield 5)
                caught(error)
            raise KeyError
        except KeyError:
            raise KeyError(6)
        yield ()
    yield from items
def gen1(items=(1, 2), x=0):
    step(kept or sys._getframe(), "clear")
    try:
        yield from list(items)
        yield from Source0()
        if (yield from Source0()):
            try:
                raise KeyError(7)
            except KeyError as error:
                yield 8
            raise StopIteration
    except StopIteration as error:
        x = (yield 9)
        look_frame(kept)
        raise IndexError(10)
    yield KeyError(11)
def gen2(items=(1, 2), x=0):
    try:
        raise KeyError(12)
    except KeyError:
        yield from gen1()
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen0((None, 13))))
    except KeyError:
        log(14)
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen0(x=15)))
    except BaseException as error:
        caught(error)
        globals().update(kept=sys._getframe())
        yield from gen3()
        return
def gen5(items=(1, 2), x=0):
    try:
        yield from gen3(iter([16, 17]), None)
    finally:
        log(18)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
warnings.simplefilter("error")
g1 = gen5()
g0 = gen5()
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 0)
g0 = gen5()
for _ in range(4):
    step(g0, "__next__")
step(g0, "send", 19)
look_frame(kept)
step(kept, "clear")
g0 = gen5([20, 21])
step(g0, "__next__")
step(g0, "send", 22)
step(g0, "send", 23)
look_frame(kept)
step(kept, "clear")
