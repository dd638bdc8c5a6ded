# Rule: A for loop over a lambda that lets StopIteration out behaves as it does on CPython.
# Needs: none
def gen():
    return (lambda: [(yield), next(g)])()
def repeat(items, times):
    for item in items:
        pass
g = gen()
print(next(g))
try:
    print(next(g))
except BaseException as error:
    print(type(error).__name__)
try:
    print(repeat([1], 5))
    print(repeat(gen(), 3))
except BaseException as error:
    print(type(error).__name__)
