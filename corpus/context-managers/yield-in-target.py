# Rule: The target of a with statement is assigned inside the block, so an exception thrown at a
# yield in it reaches __exit__.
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


def body(store):
    with Manager("a") as store[(yield)]:
        print("block")


def main():
    g = body({})
    next(g)
    try:
        g.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
