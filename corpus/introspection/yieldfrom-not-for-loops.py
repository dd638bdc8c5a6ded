# Rule: gi_yieldfrom is None at a plain yield, even in a loop over another generator or in the
# operand of a yield from.
# Source: Library manual, inspect
# Needs: gi-yieldfrom


def inner():
    yield 1


def body():
    for item in inner():
        yield item
    yield from (yield 2)


def main():
    g = body()
    print(next(g), g.gi_yieldfrom is None)
    print(next(g), g.gi_yieldfrom is None)
    g.close()


main()
