import sys
class Manager0:
    def __enter__(self):
        log("enter")
        raise GeneratorExit(1)
        return 2
    def __exit__(self, kind, value, traceback):
        log("exit", value)
        return True
def gen0(items=(1, 2), x=0):
    yield 3
    try:
        log(4)
        log((yield from g1))
    finally:
        log(5)
        return 6
def func0(items=(1, 2), x=0):
    step(g0, "__next__")
    return x
def gen1(items=(1, 2), x=0):
    for item in range(3):
        try:
            log((yield x))
        except StopIteration:
            pass
        look(g1)
    return (yield from items)
def gen2(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except:
        look(g0)
        yield from gen1((x, 7))
        x = (yield from range(2))
def gen3(items=(1, 2), x=0):
    try:
        log((yield from gen1()))
    except:
        log(8)
        return
def gen4(items=(1, 2), x=0):
    try:
        raise KeyError(9)
    except KeyError:
        yield from gen1([10])
def gen5(items=(1, 2), x=0):
    try:
        yield from gen4()
    finally:
        log((yield 11))
        look(g1)
        return func0()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen5([12])
g0 = gen5()
step(g0, "__next__")
for _ in range(6):
    step(g0, "send", 13)
g0 = gen5([14, 15], 16)
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 17)
try:
    compile("def f():\n a = [(lambda a=[a for a in (lambda: (yield))]: a) for a in b]\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
g0 = gen5()
step(g0, "__next__")
try:
    compile("async def f():\n def g():\n  del [a async for a in b]\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
step(g0, "throw", KeyError)
look(g0)
try:
    compile("async def f():\n class C:\n  async with [a async for a in b]: pass\n", "source", "exec")
    log("accepted")
except SyntaxError:
    log("refused")
