# Rule: An exception raised in a generator that handles nothing has the resumer's handled exception
# as its context.
# Source: Library manual, Exception context
# Needs: exception-context


def chain(error):
    names = []
    while error is not None:
        names.append(type(error).__name__)
        error = error.__context__
    return names


def body():
    yield
    raise ValueError(2)


def main():
    g = body()
    next(g)
    try:
        raise KeyError(1)
    except KeyError:
        try:
            next(g)
        except ValueError as error:
            print(chain(error))


main()
