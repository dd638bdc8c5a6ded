# Rule: A generator has no length, items or reverse, and is true even when it is exhausted.
# Source: Library manual, Iterator Types; Library manual, Truth Value Testing
# Needs: none


def body():
    yield 1


def check(g):
    try:
        len(g)
    except BaseException as error:
        print(type(error).__name__)
    try:
        g[0]
    except BaseException as error:
        print(type(error).__name__)
    try:
        reversed(g)
    except BaseException as error:
        print(type(error).__name__)
    print(bool(g), list(g), bool(g))


def main():
    check(body())


main()
