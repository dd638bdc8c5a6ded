# Rule: In CPython, if creating the exception fails, that failure is what the generator receives.
# Source: Language reference, Generator-iterator methods; Language reference, The raise statement
# Needs: same-cpython


class Broken(Exception):
    def __init__(self):
        raise KeyError(1)


def body():
    try:
        yield
    except KeyError as error:
        yield error.args


def main():
    g = body()
    next(g)
    try:
        print(g.throw(Broken))
    except BaseException as error:
        print(type(error).__name__)
    g.close()


main()
