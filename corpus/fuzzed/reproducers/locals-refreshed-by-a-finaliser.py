# Rule: A finaliser may resume a generator while its f_locals are being brought up to date.
# Needs: destructors, gi-frame, refcounting
import sys
class Token:
    def __init__(self, number):
        pass
    def __del__(self):
        print(0)
        print(next(g))
def gen(x=0):
    globals().update(kept=sys._getframe())
    yield
    x = Token(4)
    x = (yield)
    kept and dict(kept.f_locals)
    yield
g = gen(x=Token(16))
print(next(g))
kept and dict(kept.f_locals)
print(next(g))
kept and dict(kept.f_locals)
