# Rule: In the two-argument form of throw, a tuple is the argument list of the class, and None is an
# empty one.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    while True:
        try:
            yield
        except Exception as error:
            print(type(error).__name__, type(error) is KeyError and error.args)


def main():
    g = body()
    next(g)
    for value in ((1, 2), (), ((3, 4),), None):
        g.throw(KeyError, value)
    g.close()


main()
