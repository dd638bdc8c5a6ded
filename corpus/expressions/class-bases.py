# Rule: A yield among the bases of a class suspends the enclosing generator before the class body
# runs.
# Source: Language reference, Class definitions
# Needs: local-classes


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


class Base:
    size = 1


def body():
    class Derived((yield "base")):
        print("class body")

    yield Derived.size


def main():
    answer(body(), Base)


main()
