# Rule: A StopIteration that escapes a generator's body becomes RuntimeError, and the generator is
# finished.
# Source: PEP 479
# Needs: none


def body():
    yield 1
    raise StopIteration(2)


def main():
    g = body()
    next(g)
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__)
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__)


main()
