# Rule: close on a generator paused in an except clause abandons the handled exception, and runs the
# outer cleanup.
# Source: Language reference, Generator-iterator methods; Language reference, The try statement
# Needs: none


def body():
    try:
        try:
            raise KeyError(1)
        except KeyError:
            yield
            raise
    finally:
        print("finally")


def main():
    g = body()
    next(g)
    print(g.close(), list(g))


main()
