# Rule: The manager of a with statement can come from a yield. Managers to its left are already
# open.
# Source: Language reference, The with statement
# Needs: none


class Manager:
    def __init__(self, name):
        self.name = name

    def __enter__(self):
        print("enter", self.name)
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind and kind.__name__)


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    with Manager("a"), (yield "which?") as name:
        yield name


def main():
    answer(body(), Manager("b"))
    answer(body())


main()
