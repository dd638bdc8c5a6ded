# Rule: close calls __exit__ of each open manager with GeneratorExit, innermost first.
# Source: Language reference, The with statement; Language reference, Generator-iterator methods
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
    with Manager("a"), Manager("b"):
        with Manager("c"):
            yield


def main():
    g = body()
    next(g)
    g.close()


main()
