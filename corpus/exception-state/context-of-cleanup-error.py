# Rule: An exception raised while closing has the GeneratorExit as its context.
# Source: Library manual, Exception context; Language reference, Generator-iterator methods
# Needs: exception-context


def chain(error):
    names = []
    while error is not None:
        names.append(type(error).__name__)
        error = error.__context__
    return names


def body():
    try:
        yield
    finally:
        raise KeyError(1)


def main():
    g = body()
    next(g)
    try:
        g.close()
    except KeyError as error:
        print(chain(error))


main()
