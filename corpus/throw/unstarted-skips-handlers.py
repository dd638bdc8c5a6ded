# Rule: An exception thrown into a generator that has not started is raised before its first
# statement, so no handler sees it.
# Source: PEP 342
# Needs: none


def body():
    try:
        yield 1
    except KeyError:
        yield "handled"
    finally:
        print("finally")


def main():
    g = body()
    try:
        print(g.throw(KeyError(1)))
    except BaseException as error:
        print(type(error).__name__, error.args)
    print(list(g))


main()
