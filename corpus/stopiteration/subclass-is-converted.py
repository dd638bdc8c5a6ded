# Rule: A subclass of StopIteration that escapes the body is converted too.
# Source: PEP 479
# Needs: exception-subclasses


class Done(StopIteration):
    pass


def body():
    yield 1
    raise Done(2)


def main():
    try:
        print(list(body()))
    except BaseException as error:
        print(type(error).__name__)


main()
