# Rule: An exception from __exit__ during close replaces GeneratorExit for the outer managers and
# the caller.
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


class Failing:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        raise KeyError(1)


def body():
    with Manager("outer"), Failing():
        yield


def main():
    g = body()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
