# Rule: A return inside a with block calls __exit__ with no exception, after the value has been
# computed.
# Source: Language reference, The with statement; Language reference, The return statement
# Needs: generator-return


def note(value):
    print("evaluated", value)
    return value


class Manager:
    def __init__(self, name):
        self.name = name

    def __enter__(self):
        print("enter", self.name)
        return self.name

    def __exit__(self, kind, error, traceback):
        print("exit", self.name, kind and kind.__name__)


def body():
    with Manager("a"):
        return note((yield))


def main():
    g = body()
    next(g)
    try:
        g.send(1)
    except StopIteration as stop:
        print("returned", stop.value)


main()
