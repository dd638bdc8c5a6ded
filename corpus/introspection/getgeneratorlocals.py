# Rule: inspect.getgeneratorlocals gives the current variables, and nothing once the generator has
# finished.
# Source: Library manual, inspect
# Needs: frame-locals, module-inspect

import inspect


def body(a, *rest):
    b = a + 1
    yield


def main():
    g = body(1, 2)
    for _ in range(3):
        print(sorted(inspect.getgeneratorlocals(g).items()))
        next(g, None)


main()
