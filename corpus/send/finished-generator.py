# Rule: send on a finished generator raises a bare StopIteration, whatever the value.
# Source: Language reference, Generator-iterator methods
# Needs: generator-return


def body():
    yield 1
    return 2


def main():
    g = body()
    list(g)
    try:
        g.send(3)
    except BaseException as error:
        print(type(error).__name__, error.args)
    try:
        g.send(None)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
