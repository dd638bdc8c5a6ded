# Rule: __exit__ sees a StopIteration as itself. It becomes RuntimeError only on leaving the
# generator.
# Source: Language reference, The with statement; PEP 479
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
    with Manager("a"):
        yield
        raise StopIteration


def main():
    try:
        list(body())
    except BaseException as error:
        print(type(error).__name__)


main()
