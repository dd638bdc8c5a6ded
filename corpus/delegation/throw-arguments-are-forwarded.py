# Rule: CPython hands throw's arguments to a hand-written delegate as they came, however many and
# even if they are invalid.
# Source: PEP 380; Language reference, Generator-iterator methods
# Needs: same-cpython


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def throw(self, *details):
        return [type(part).__name__ for part in details]


def body():
    yield from Delegate()


def main():
    g = body()
    next(g)
    for details in ((KeyError(1),), (KeyError, 2), (KeyError, None, None), ("invalid",)):
        try:
            print(g.throw(*details))
        except BaseException as error:
            print(type(error).__name__)
    g.close()


main()
