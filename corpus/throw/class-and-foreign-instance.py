# Rule: In the two-argument form of throw, an exception of an unrelated class becomes the argument
# of a new instance.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        yield
    except Exception as error:
        yield type(error).__name__, [type(part).__name__ for part in error.args]


def main():
    g = body()
    next(g)
    print(g.throw(KeyError, ValueError(1)))
    g.close()


main()
