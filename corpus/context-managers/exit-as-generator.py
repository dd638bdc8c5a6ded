# Rule: An __exit__ that is a generator function is not run. The generator it returns is true, so it
# suppresses the exception.
# Source: Language reference, The with statement
# Needs: none


class Odd:
    def __enter__(self):
        pass

    def __exit__(self, kind, error, traceback):
        print("body of __exit__")
        yield False


def body():
    with Odd():
        yield 1
    yield "suppressed"


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)))


main()
