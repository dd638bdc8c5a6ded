import sys
class Manager0:
    def __enter__(self):
        log("enter")
        return 1
    def __exit__(self, kind, value, traceback):
        log("exit", value)
class Source0:
    def __init__(self):
        self.items = iter(range(2))
    def __iter__(self):
        log("iter")
        handling(sys.exc_info())
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        handling(sys.exc_info())
        return 2
    def close(self):
        log("close")
        raise saved
        return 3
    def __bool__(self):
        log("bool")
        return False
def gen0(items=(1, 2), x=0):
    try:
        yield 4
        try:
            handling(sys.exc_info())
            log((yield from Source0()))
        finally:
            yield 5
            log([name for name in sorted(locals()) if name in ("x", "item")])
        return (yield from Source0())
    finally:
        look_frame(sys._getframe())
        look_frame(g0.gi_frame)
        log(6)
        pass
    log((yield from Source0()))
def gen1(items=(1, 2), x=0):
    for item in range(2):
        try:
            log((yield None))
            return
        except KeyError as error:
            caught(error)
            log(7)
    return 8
def gen2(items=(1, 2), x=0):
    return (yield from gen0([9], 10))
def gen3(items=(1, 2), x=0):
    return (yield from gen2((11, 12)))
def gen4(items=(1, 2), x=0):
    try:
        yield from gen0([])
    finally:
        log(13)
def gen5(items=(1, 2), x=0):
    return (yield from gen2())
g0 = g1 = c0 = a0 = op = other = kept = shared = None
saved = KeyError(14)
g1 = gen5([15, 16], None)
g0 = gen5((17, 18), 19)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 20)
g0 = gen5(range(2), None)
for _ in range(4):
    step(g0, "__next__")
try:
    raise IndexError(21)
except IndexError as error:
    step(g0, "throw", saved, 22, 23)
    look_frame(g0 and g0.gi_frame)
try:
    gen1((None, 24)).throw(IndexError(25))
except BaseException as error:
    step(g0, "throw", saved)
g0 = gen5(range(2), 26)
step(g0, "__next__")
step(g0, "throw", StopIteration, saved)
look_frame(g0 and g0.gi_frame)
try:
    with Manager0():
        log(g0.close())
except BaseException as error:
    caught(error)
