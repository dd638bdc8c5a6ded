# Rule: A bare raise in a generator is a RuntimeError once the handler that started it has ended.
# Source: Language reference, The raise statement
# Needs: none


def body():
    yield
    raise


def main():
    g = body()
    try:
        raise KeyError(1)
    except KeyError:
        next(g)
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__)


main()
