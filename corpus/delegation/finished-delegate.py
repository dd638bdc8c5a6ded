# Rule: Delegating to a generator that has already returned gives None at once, not its old return
# value.
# Source: PEP 380
# Needs: generator-return


def inner():
    yield 1
    return 2


def outer():
    delegate = inner()
    print((yield from delegate))
    print((yield from delegate))


def main():
    print(list(outer()))


main()
