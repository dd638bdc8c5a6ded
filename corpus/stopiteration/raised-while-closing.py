# Rule: A StopIteration raised by cleanup code during close becomes RuntimeError. It does not count
# as a return.
# Source: PEP 479
# Needs: none


def body():
    try:
        yield
    finally:
        next(iter(()))


def main():
    g = body()
    next(g)
    try:
        print(g.close())
    except BaseException as error:
        print(type(error).__name__)


main()
