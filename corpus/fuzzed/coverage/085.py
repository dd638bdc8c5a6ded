import gc
import sys
import types
def gen0(items=(1, 2), x=0):
    return (lambda: [(yield), (yield from list(items))])()
class Pause0:
    def __await__(self):
        return gen0(iter([1, 2]), 3)
async def coro0(items=(1, 2), x=0):
    log((await Pause0()))
    try:
        x = (await Pause0())
        try:
            log(4)
            x = (await Pause0())
        except* KeyError:
            look(g1)
            try:
                raise KeyError(5)
            except KeyError as error:
                log((await Pause0()))
        return (await Pause0())
    except KeyError:
        log(6)
        raise GeneratorExit(7)
    except:
        look(g0)
        items = gen0()
        try:
            log((await Pause0()))
            log((await Pause0()))
            x = (await Pause0())
        except KeyError as error:
            caught(error)
            await Pause0()
    return x
async def coro1(items=(1, 2), x=0):
    for item in range(3):
        try:
            await coro0()
        except GeneratorExit:
            pass
        handling(sys.exc_info())
    return x
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
c0 = coro1([8, 9], 10)
g0 = gen0("ab")
step(g0, "__next__")
for _ in range(3):
    step(g0, "send", 11)
c0 = op = coro1()
for _ in range(6):
    step(op, "send", None)
step(op, "send", 12)
look_frame(kept)
step(op, "throw", BaseExceptionGroup("group", [KeyError(13), GeneratorExit()]))
c0 = op = coro1()
step(op, "send", None)
step(op, "send", None)
look(c0)
kept = g0 and g0.gi_frame
cycle = [g0]
cycle.append(cycle)
cycle = None
g0 = gen0()
log(14)
gc.collect()
look_frame(kept)
