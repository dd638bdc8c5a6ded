# Rule: Yielding inside a with block does not leave the block.
# Source: Language reference, The with statement; Language reference, Yield expressions
# Needs: none


class Manager:
    def __init__(self, name):
        self.name = name

    def __enter__(self):
        print("enter", self.name)
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind and kind.__name__)


def body():
    with Manager("a") as name:
        yield name
        yield name
    yield "outside"


def main():
    for value in body():
        print(value)


main()
