import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
        log(g0.send(1))
def gen0(items=(1, 2), x=0):
    try:
        log({2: (list(op) if [None for item in g1] else (yield 3)), 4: Token0(5)})
        x = Token0(6)
    finally:
        log(7)
        return
def func0(items=(1,), x=0, *, y=None):
    try:
        x = 8
        x = 9
        x = 10
        return 11
    finally:
        log(12)
    log(x)
    return
@types.coroutine
def Pause0():
    return (yield 13)
async def agen0(items=(1, 2), x=0):
    x = Token0(14)
    if (yield Token0(15)):
        yield 16
    else:
        log([[], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], (yield Token0(17)), 18, Token0(19), 20])
        x = Token0(21)
        pass
    log(next(g1, Token0(22)))
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(x=Token0(23))
a0 = agen0()
g0 = gen0(x=Token0(24))
for _ in range(4):
    step(g0, "__next__")
    look(a0)
a0 = agen0()
op = a0.__anext__()
for _ in range(3):
    op = anext(a0, 25)
    kept = g0 and g0.gi_frame
    if kept and kept.f_code.co_varnames:
        kept.f_locals[kept.f_code.co_varnames[0]] = []
    look(a0)
    step(op, "send", None)
op = anext(a0, Token0(26))
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = agen0(x=Token0(27))
for _ in range(2):
    op = a0.__anext__()
    try:
        for _ in range(5):
            log(op.send(None))
    except BaseException as error:
        caught(error)
for _ in range(3):
    other = op
    op = a0.asend(28)
    step(op, "send", None)
    op = other
    step(op, "send", None)
op = a0.__anext__()
step(op, "send", None)
step(op, "send", None)
