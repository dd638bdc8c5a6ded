import sys
class Box:
    value = 0
    def __matmul__(self, other):
        return other
    def __getitem__(self, key):
        return 0
box = Box()
def decorate_with(value):
    log(value)
    return lambda function: function
def gen0(items=(1,), x=0, *, y=None):
    try:
        @decorate_with((yield 1))
        def inner(a=(yield 2), *, b=(yield)):
            return a, b
        log(inner())
        box.value = 1
        [box, (yield x)][0].value <<= (1 + (not (yield from g0)))
        log(box.value)
    except (Exception, KeyError)[not (yield 3)]:
        pass
    yield from g1
    return 4
def func0(items=(1, 2), x=0):
    try:
        raise KeyError(5)
    except KeyError as error:
        iterations = [0, 1, 1]
        while iterations.pop():
            try:
                raise AttributeError(6)
            finally:
                log(7)
def gen1(items=(1, 2), x=0):
    try:
        yield from gen0()
    finally:
        yield from items
        log(8)
def gen2(items=(1, 2), x=0):
    try:
        raise KeyError(9)
    except KeyError:
        yield from gen1(*[[10]], **{"x": 11})
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen2((12, 13), 14)))
    except BaseException as error:
        log((yield x))
        look_frame(sys._getframe())
        raise
def gen4(items=(1, 2), x=0):
    try:
        log((yield from gen3(*[(15, 16)], **{"x": 17})))
    except Exception:
        log(18)
        raise KeyError from KeyError(19)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen4()
g0 = gen4()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 20)
g0 = gen4([], None)
step(g0, "__next__")
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    step(g0, "throw", KeyError(21))
    try:
        log(view.get("x", 22))
        log("extra" in view)
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    try:
        log("x" in view)
        log(view == TypeError(23), view != dict(view))
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
look_frame(g0 and g0.gi_frame)
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    try:
        log(view.get("extra", 24))
        log(25 in view)
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
g0 = gen2("ab")
step(g0, "__next__")
step(g0, "__next__")
step(g0, "__next__")
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    step(g0, "send", 26)
    try:
        log(view["x"])
        log(view.copy())
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
look_frame(g0 and g0.gi_frame)
kept = g0 and g0.gi_frame
if kept:
    view = kept.f_locals
    try:
        log(len(view.values()), dict(view.items()))
        log(len(view), len(list(view)), len(view.keys()))
    except BaseException as failure:
        log(type(failure))
    log(len(kept.f_locals))
    view = None
