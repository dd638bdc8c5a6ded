# Rule: In the two-argument form of throw, an instance of the class or of a subclass is raised as it
# is.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    while True:
        try:
            yield
        except LookupError as error:
            print(type(error).__name__, error.args)


def main():
    g = body()
    next(g)
    g.throw(KeyError, KeyError(1))
    g.throw(LookupError, IndexError(2))
    g.close()


main()
