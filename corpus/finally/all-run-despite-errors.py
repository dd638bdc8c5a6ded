# Rule: During close every enclosing finally block runs, innermost first, even if one fails. The
# last exception wins.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: none


def fail(error):
    print("cleanup", error.args)
    raise error


def body():
    try:
        try:
            yield
        finally:
            fail(KeyError(1))
    finally:
        fail(ValueError(2))


def main():
    g = body()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
