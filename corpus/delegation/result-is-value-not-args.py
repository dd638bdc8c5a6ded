# Rule: yield from reads the StopIteration's value attribute, not its first argument.
# Source: PEP 380
# Needs: exception-subclasses


class Done(StopIteration):
    def __init__(self, argument):
        super().__init__(argument)
        self.value = "attribute"


class Ends:
    def __iter__(self):
        return self

    def __next__(self):
        raise Done("argument")


def body():
    yield (yield from Ends())


def main():
    try:
        print(list(body()))
    except BaseException as error:
        print(type(error).__name__)


main()
