# Rule: inspect.getgeneratorstate tells created, running, suspended and closed apart.
# Source: Library manual, inspect
# Needs: gi-frame, gi-running, gi-suspended, module-inspect

import inspect


def body(box):
    yield inspect.getgeneratorstate(box[0])


def main():
    box = []
    g = body(box)
    box.append(g)
    print(inspect.getgeneratorstate(g))
    print(next(g))
    print(inspect.getgeneratorstate(g))
    list(g)
    print(inspect.getgeneratorstate(g))


main()
