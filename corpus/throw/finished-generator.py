# Rule: throw on a generator that has returned raises the given exception in the caller.
# Source: PEP 342
# Needs: none


def body():
    yield 1


def main():
    g = body()
    list(g)
    sent = KeyError(1)
    try:
        g.throw(sent)
    except BaseException as error:
        print(type(error).__name__, error is sent)


main()
