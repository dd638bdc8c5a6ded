# Rule: Each exception thrown into a generator that is paused in a handler is chained to the one
# being handled there.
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
    except KeyError:
        try:
            yield
        except ValueError:
            yield


def main():
    g = body()
    next(g)
    g.throw(KeyError(1))
    g.throw(ValueError(2))
    try:
        g.throw(OSError(3))
    except OSError as error:
        print(chain(error))


main()
