# Rule: with blocks in different generators need not nest: each manager exits when its own generator
# leaves the block.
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


def body(name):
    with Manager(name):
        yield


def main():
    a, b = body("a"), body("b")
    next(a)
    with Manager("caller"):
        next(b)
        list(a)
    list(b)


main()
