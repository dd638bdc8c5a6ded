import gc
import sys
import weakref
class Error0(StopIteration):
    pass
class Broken0(GeneratorExit):
    def __init__(self, *arguments):
        raise StopIteration(1)
def gen0(items=(1,), x=0, *, y=None):
    log((yield 2))
    iterations = [0, 1, 1]
    while iterations.pop():
        log((yield (3, ((yield (4,)) or (yield None)))))
    else:
        yield StopIteration(5)
    log((yield 6))
class Source0:
    def __init__(self):
        self.items = iter(iter([7, 8]))
    def __iter__(self):
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        for item in self.items:
            pass
            log(g0.send(9))
            break
        raise Broken0
    def close(self):
        raise StopIteration(10)
def gen1(items=(1,), x=0, *, y=None):
    yield 11
    try:
        raise Error0(12)
    finally:
        yield ()
        x = [13, 14]
        x[not (dict(a=(15 - (not (yield 16))), b=((yield GeneratorExit()) if 17 else (yield 18))) if (yield 19) else (yield 20))] = (yield 0)
        return (yield 21)
    log(22)
    return 23
def gen2(items=(1, 2), x=0):
    try:
        yield from gen0(range(2), 24)
    finally:
        yield 25
        log(26)
def gen3(items=(1, 2), x=0):
    try:
        raise KeyError(27)
    except KeyError:
        yield from gen2(*[[28, 29]], **{"x": 30})
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except Exception:
        x = (yield 31)
        log(x)
def gen5(items=(), x=None, *rest, **extra):
    try:
        raise KeyError(32)
    except KeyError:
        yield from gen4()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
ref = None
g1 = gen3(range(2))
g0 = gen5((), 33)
for _ in range(3):
    step(g0, "__next__")
g0 = gen5()
step(g0, "__next__")
step(g0, "__next__")
for _ in range(3):
    step(g0, "throw", KeyError(34))
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    try:
        log(view[35])
        log(view.copy())
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
g0 = gen5()
for _ in range(4):
    kept = g0 and g0.gi_frame
    if kept:
        view = kept.f_locals
        step(g0, "__next__")
        try:
            log(view.copy())
            log(len(view.values()), dict(view.items()))
        except BaseException as failure:
            log(type(failure))
        log(len(kept.f_locals))
        view = None
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    step(g0, "throw", BaseException(36))
    try:
        log(view == view, view != dict(view))
        log([] in view)
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
