# Rule: When a delegating generator is closed, the delegate's managers exit before its own.
# Source: Language reference, The with statement; PEP 380
# Needs: none


class Manager:
    def __init__(self, name):
        self.name = name

    def __enter__(self):
        print("enter", self.name)
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind and kind.__name__)


def inner():
    with Manager("inner"):
        yield


def outer():
    with Manager("outer"):
        yield from inner()


def main():
    g = outer()
    next(g)
    g.close()


main()
