# Rule: An exception that escapes the body finishes the generator. It is raised once.
# Source: PEP 255
# Needs: none


def body():
    yield 1
    raise KeyError(2)
    yield 3


def main():
    g = body()
    next(g)
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__, error.args)
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
