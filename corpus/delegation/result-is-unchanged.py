# Rule: A delegate's return value arrives as the same object, even a tuple or an exception, by next,
# send or throw.
# Source: PEP 380
# Needs: generator-return


def inner(value):
    try:
        yield
    except KeyError:
        pass
    return value


def outer(value):
    yield (yield from inner(value)) is value


def main():
    for value in ((), (1, 2), StopIteration(3), KeyError(4)):
        a, b, c = outer(value), outer(value), outer(value)
        next(a), next(b), next(c)
        print(next(a), b.send(1), c.throw(KeyError(1)))


main()
