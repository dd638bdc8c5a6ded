# Rule: A traceback that throw() replaces is freed no later than the first handler.
# Needs: destructors, refcounting
class Token:
    def __init__(self, number):
        pass
    def __del__(self):
        print(0)
def gen1(x=0):
    try:
        yield
    finally:
        print(6)
def gen5():
    try:
        yield
    finally:
        yield from gen1()
g = gen5()
print(next(g))
print(g.throw(KeyError()))
try:
    gen1(x=Token(25)).throw(KeyError())
except BaseException as error:
    try:
        print(g.throw(type(error), error))
    except BaseException as raised:
        print(type(raised).__name__)
