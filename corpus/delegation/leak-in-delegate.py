# Rule: A StopIteration that escapes a delegate's body reaches the delegating generator as
# RuntimeError, not as a result.
# Source: PEP 479; PEP 380
# Needs: none


def inner():
    yield 1
    raise StopIteration(2)


def outer():
    try:
        print("result", (yield from inner()))
    except BaseException as error:
        print(type(error).__name__)


def main():
    print(list(outer()))


main()
