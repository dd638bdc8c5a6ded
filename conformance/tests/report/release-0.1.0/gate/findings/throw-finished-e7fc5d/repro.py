# throw() on a finished generator raises StopIteration, not the thrown exception
# cpython 3.14.8, the oracle, prints: None | StopIteration | KeyError
# micropython 1.29.0, the target, prints: None | StopIteration | StopIteration
# Needs: none
def body():
    yield
g = body()
print(next(g))
try:
    print(next(g))
except BaseException as error:
    print(type(error).__name__)
try:
    print(g.throw(KeyError()))
except BaseException as error:
    print(type(error).__name__)
