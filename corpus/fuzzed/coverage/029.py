import gc
import sys
import types
class Token0:
    def __init__(self, number):
        self.number = number
    def __del__(self):
        log("del", self.number)
def gen0(items=(1, 2), x=0):
    try:
        raise KeyError(1)
    except KeyError as error:
        try:
            yield from [2, 3]
            for item in [4, 5]:
                try:
                    items = {6: 0}
                    raise
                finally:
                    yield item
                    log(7)
                    pass
        except:
            log(8)
            return (yield Token0(9))
    yield 10
class Pause0:
    def __await__(self):
        return gen0()
async def coro0(items=(1, 2), x=0):
    for item in range(2):
        try:
            raise KeyError(11)
        except KeyError as error:
            await Pause0()
            look_frame(c0.cr_frame)
    return x
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0([12, 13])
c0 = coro0("ab", 14)
g0 = gen0(x=Token0(15))
for _ in range(6):
    step(g0, "__next__")
c0 = op = coro0(range(2), Token0(16))
step(op, "send", None)
step(op, "send", None)
step(op, "send", Token0(17))
handling(sys.exc_info())
step(op, "send", 18)
c0 = op = coro0()
step(op, "send", None)
c0 = op = coro0(x=Token0(19))
log(20)
look_frame(c0.cr_frame)
step(op, "throw", KeyError(21))
g0 = None
log(22)
op = other = c0 = a0 = None
log(23)
g1 = kept = None
