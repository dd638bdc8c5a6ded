# Rule: An exception instance cannot be given a separate value. throw raises TypeError and does not
# resume the generator.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    yield 1
    yield 2


def main():
    g = body()
    next(g)
    try:
        g.throw(KeyError(1), 2)
    except BaseException as error:
        print(type(error).__name__)
    print(list(g))


main()
