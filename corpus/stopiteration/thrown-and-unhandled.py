# Rule: A StopIteration thrown into a suspended generator and not handled comes back as
# RuntimeError.
# Source: PEP 479
# Needs: none


def body():
    yield 1


def main():
    g = body()
    next(g)
    try:
        g.throw(StopIteration(2))
    except BaseException as error:
        print(type(error).__name__)


main()
