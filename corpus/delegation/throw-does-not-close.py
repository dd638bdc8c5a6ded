# Rule: An exception other than GeneratorExit does not make yield from call the delegate's close.
# Source: PEP 380
# Needs: none


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def close(self):
        print("close")


def body():
    yield from Delegate()


def main():
    g = body()
    next(g)
    try:
        g.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
