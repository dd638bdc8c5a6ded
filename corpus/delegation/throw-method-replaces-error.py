# Rule: An exception raised by the delegate's throw replaces the thrown one. AttributeError is not
# taken for a missing method.
# Source: PEP 380
# Needs: none


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def throw(self, *details):
        raise AttributeError(2)


def body():
    try:
        yield from Delegate()
    except BaseException as error:
        print(type(error).__name__, error.args)


def main():
    g = body()
    next(g)
    try:
        g.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__)


main()
