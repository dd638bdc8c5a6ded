# Rule: A finaliser that runs when throw() replaces a traceback sees no exception being handled.
# Needs: destructors, exc-info, refcounting
import sys
class Token:
    def __init__(self, number):
        pass
    def __del__(self):
        print("exc_info", sys.exc_info()[0])
def gen():
    x = Token(1)
    yield
    raise saved
saved = KeyError()
g = gen()
print(next(g))
try:
    print(next(g))
except BaseException as error:
    print(type(error).__name__)
try:
    print(g.throw(KeyError, saved))
except BaseException as error:
    print(type(error).__name__)
