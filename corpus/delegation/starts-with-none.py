# Rule: A delegate's first resume gets None, not the value that last resumed the delegating
# generator.
# Source: PEP 380
# Needs: none


def inner():
    print("inner got", (yield 1))
    yield 2


def outer(delegate):
    print("outer got", (yield 0))
    yield from delegate


def main():
    started = inner()
    next(started)
    for delegate in (inner(), started):
        g = outer(delegate)
        next(g)
        print(g.send("value"))
        g.close()


main()
