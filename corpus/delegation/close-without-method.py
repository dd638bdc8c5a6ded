# Rule: A delegate need not have close. The delegating generator still gets GeneratorExit.
# Source: PEP 380
# Needs: none


class Bare:
    def __iter__(self):
        return self

    def __next__(self):
        return 1


def body(source):
    try:
        yield from source
    except BaseException as error:
        print(type(error).__name__)


def main():
    for source in (Bare(), [1, 2]):
        g = body(source)
        next(g)
        print(g.close())


main()
