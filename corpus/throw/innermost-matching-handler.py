# Rule: A thrown exception goes to the innermost handler that matches and encloses the yield, not to
# one that is finished or still to come.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        try:
            pass
        except KeyError:
            yield "finished handler"
        try:
            yield "paused"
        except ValueError:
            yield "other class"
        try:
            yield "later"
        except KeyError:
            yield "later handler"
    except LookupError:
        yield "outer"


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)), list(g))


main()
