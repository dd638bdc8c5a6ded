# Rule: An exception other than GeneratorExit raised during close reaches the caller, and the
# generator is finished.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: generator-exit


def body():
    try:
        yield
    except GeneratorExit:
        raise KeyError(1)


def main():
    g = body()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__, error.args)
    print(list(g))


main()
