import gc
import sys
import types
class Source0:
    def __init__(self):
        self.items = iter([])
    def __iter__(self):
        log("iter")
        look_frame(kept)
        return self
    def __next__(self):
        log("next")
        return next(self.items)
    def send(self, value):
        log("send", value)
        look_frame(kept)
        return next(self.items)
    def throw(self, *arguments):
        log("throw", arguments)
        look(g0)
        raise StopIteration(1)
    def close(self):
        raise BaseException(2)
def gen0(items=(1, 2), x=0):
    yield None
    try:
        try:
            yield from items
        except KeyError as error:
            yield x
            try:
                log(len(repr((a0.ag_frame))) > 0, (a0.ag_frame).__sizeof__() > 0)
            except BaseException as failure:
                log(type(failure))
    except:
        try:
            log(op.__iter__("ab"))
        except BaseException as failure:
            log(type(failure))
        yield from Source0()
    else:
        try:
            try:
                try:
                    log((yield from items))
                except BaseException:
                    look(a0)
                    for item in range(4):
                        try:
                            yield 3
                        except GeneratorExit:
                            log((yield from items))
                            try:
                                del (a0.ag_frame).f_lineno
                                log((g0 and g0.gi_frame).f_lineno is None)
                            except BaseException as failure:
                                log(type(failure))
                    yield None
                pass
            except KeyError as error:
                log(4)
            yield from Source0()
        except:
            log(5)
class Pause0:
    def __await__(self):
        log(6)
        return gen0(x=7)
async def agen0(items=(1, 2), x=0):
    try:
        yield x
        try:
            try:
                yield 8
            except BaseException as error:
                log(9)
        except GeneratorExit:
            log(10)
    except GeneratorExit as error:
        log(11)
        for item in range(4):
            try:
                yield x
            except BaseException:
                log(12)
                raise
        await Pause0()
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0()
a0 = agen0()
g0 = gen0()
step(g0, "__next__")
for _ in range(4):
    step(g0, "send", 13)
a0 = agen0(x=14)
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
step(op, "send", None)
look_frame(kept)
op = a0.asend(15)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
a0 = agen0()
op = a0.__anext__()
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
op = a0.athrow(KeyError, None, 16)
try:
    for _ in range(5):
        log(op.send(None))
except BaseException as error:
    caught(error)
op = anext(a0)
step(op, "send", None)
