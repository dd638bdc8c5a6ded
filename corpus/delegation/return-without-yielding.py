# Rule: A delegate that returns at once does not suspend the delegating generator.
# Source: PEP 380
# Needs: generator-return


def inner(value):
    return value
    yield


def outer():
    yield (yield from inner(1)) + (yield from inner(2))


def main():
    print(list(outer()))


main()
