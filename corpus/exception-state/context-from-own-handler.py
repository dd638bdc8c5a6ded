# Rule: An exception raised after a yield in a handler has the handled one as its context.
# Source: Library manual, Exception context
# Needs: exception-context


def chain(error):
    names = []
    while error is not None:
        names.append(type(error).__name__)
        error = error.__context__
    return names


def body():
    try:
        raise KeyError(1)
    except KeyError:
        yield
        raise ValueError(2)


def main():
    try:
        list(body())
    except ValueError as error:
        print(chain(error))


main()
