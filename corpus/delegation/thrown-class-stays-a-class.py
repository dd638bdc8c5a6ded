# Rule: An exception class that is thrown during yield from reaches a hand-written delegate's throw
# as that class. Nothing makes an instance of it on the way.
# Source: Language reference, Yield expressions
# Needs: none


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def throw(self, thrown, *details):
        return thrown is KeyError


def body():
    yield from Delegate()


def main():
    g = body()
    next(g)
    print(g.throw(KeyError))
    g.close()


main()
