# Rule: Two generators can delegate to the same one. Only the one whose resume finishes it gets the
# return value.
# Source: PEP 380
# Needs: generator-return


def inner():
    yield 1
    yield 2
    return 3


def outer(name, delegate):
    yield name, (yield from delegate)


def main():
    delegate = inner()
    a, b = outer("a", delegate), outer("b", delegate)
    print(next(a), next(b), next(a), next(b))


main()
