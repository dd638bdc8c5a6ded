# Rule: A collection leaves a reachable suspended generator alone, with everything that only it
# refers to.
# Source: Library manual, gc; Language reference, Yield expressions
# Needs: module-gc

import gc


def inner():
    for item in [[1], [2]]:
        yield [item, [3], (yield item)]


def outer():
    yield from inner()


def main():
    g = outer()
    print(next(g))
    gc.collect()
    filler = [[number] for number in range(200)]
    print(g.send(len(filler)), next(g))
    g.close()


main()
