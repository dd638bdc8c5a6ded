# Rule: A sent value that the generator discards is gone once send has returned.
# Source: Language reference, Generator-iterator methods; Language reference, Objects, values and
# types
# Needs: destructors, finalisation, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    yield
    yield


def feed(g):
    g.send(Token("sent"))


def main():
    g = body()
    next(g)
    feed(g)
    print("suspended")
    print(list(g))


main()
