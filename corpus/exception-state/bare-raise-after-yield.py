# Rule: A bare raise after a yield in a handler raises the generator's exception, whatever the
# caller handles by then.
# Source: Language reference, The raise statement
# Needs: none


def body():
    try:
        raise KeyError(1)
    except KeyError:
        yield
        raise


def main():
    g = body()
    next(g)
    try:
        raise ValueError(2)
    except ValueError:
        try:
            next(g)
        except BaseException as error:
            print(type(error).__name__, error.args)


main()
