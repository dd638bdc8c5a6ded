# Rule: After a delegation has ended, throw and close do not reach a generator that is merely
# yielded or pending in an expression.
# Source: PEP 380
# Needs: none


def inner():
    try:
        yield 1
        yield 2
    finally:
        print("inner finally")


def outer(other):
    yield from [0]
    print(other, (yield other))


def main():
    other = inner()
    next(other)
    for finish in (lambda g: g.throw(KeyError(1)), lambda g: g.close()):
        g = outer(other)
        next(g), next(g)
        try:
            finish(g)
        except BaseException as error:
            print(type(error).__name__)
    print(list(other))


main()
