# Rule: A delegate that yields while being closed causes RuntimeError in the delegating generator,
# and is itself left suspended.
# Source: PEP 380
# Needs: generator-exit


def inner():
    try:
        yield 1
    except GeneratorExit:
        yield 2
    yield 3


def outer(delegate):
    try:
        yield from delegate
    except BaseException as error:
        print(type(error).__name__)


def main():
    delegate = inner()
    g = outer(delegate)
    next(g)
    try:
        print(g.close())
    except BaseException as error:
        print(type(error).__name__)
    print(list(delegate))


main()
