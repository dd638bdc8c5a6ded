# Rule: close does not reach a generator through itertools.chain, which has no close of its own.
# Source: Library manual, itertools; PEP 380
# Needs: module-itertools

import itertools


def inner():
    yield 1
    yield 2


def outer(source):
    yield from itertools.chain(source, [3])


def main():
    source = inner()
    g = outer(source)
    print(next(g), g.close(), list(source))


main()
