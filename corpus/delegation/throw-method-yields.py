# Rule: What a hand-written delegate's throw returns is yielded, and the delegate stays in place.
# Source: PEP 380
# Needs: none


class Delegate:
    def __iter__(self):
        return self

    def __next__(self):
        return "next"

    def throw(self, *details):
        return "throw"


def body():
    yield from Delegate()


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)), next(g))
    g.close()


main()
