# Rule: send takes exactly one positional argument. A bad call does not resume the generator.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body():
    yield 1
    yield 2


def check(g):
    next(g)
    try:
        g.send()
    except BaseException as error:
        print(type(error).__name__)
    try:
        g.send(1, 2)
    except BaseException as error:
        print(type(error).__name__)
    print(list(g))


def main():
    check(body())


main()
