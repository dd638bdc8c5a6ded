import sys
class Base:
    @classmethod
    def get_value(cls):
        return 1
    @classmethod
    def generate(cls):
        return (yield 2)
def identity(function):
    return function
def wrap(function):
    return lambda *a, **k: function(*a, **k)
class Owner0(Base):
    __private = 3
    def __call__(self, items=(1, 2), x=0):
        try:
            raise IndexError(4)
        except IndexError:
            x = (yield from super().generate())
            log((yield from (
                5
                for item in
                super(__class__, self).generate()
            )))
def gen0(items=(1, 2), x=0):
    return Owner0()(items, x)
g0 = g1 = c0 = a0 = op = other = kept = shared = None
g1 = gen0(range(2), 6)
g0 = gen0("ab", 7)
for _ in range(6):
    step(g0, "__next__")
g0 = gen0(iter([8, 9]), None)
step(g0, "__next__")
step(g0, "__next__")
step(g0, "throw", KeyError(10))
step(g1, "throw", StopIteration, None, 11)
look_frame(g0 and g0.gi_frame)
step(g1, "close")
g0 = gen0([])
step(g0, "__next__")
for _ in range(3):
    step(g0, "throw", 12)
    look_frame(g0 and g0.gi_frame)
step(g0, "send", 13)
