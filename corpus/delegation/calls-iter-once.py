# Rule: yield from calls __iter__ on its operand once, and never on the iterator that this returns.
# Source: PEP 380
# Needs: none


class Cursor:
    def __iter__(self):
        print("Cursor.__iter__")
        return self

    def __next__(self):
        return 1


class Source:
    def __iter__(self):
        print("Source.__iter__")
        return Cursor()


def body():
    yield from Source()


def main():
    g = body()
    print(next(g), next(g))
    g.close()


main()
