# Rule: throw goes to the innermost delegate first. If that handles it and yields, the delegation
# goes on.
# Source: PEP 380
# Needs: none


def inner():
    try:
        yield 1
    except KeyError:
        yield "inner"
    yield 2


def wrap(delegate):
    try:
        yield from delegate
    except KeyError:
        yield "wrapper"


def main():
    g = wrap(wrap(inner()))
    print(next(g), g.throw(KeyError(1)), next(g), g.throw(KeyError(2)), list(g))


main()
