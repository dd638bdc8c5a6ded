# Rule: When a yield raises, the assignment that waits for it does not happen and the target keeps
# its value.
# Source: Language reference, Generator-iterator methods; Language reference, Assignment statements
# Needs: none


def body():
    value = "old"
    try:
        value = yield
    except KeyError:
        yield value


def main():
    g = body()
    next(g)
    print(g.throw(KeyError(1)))
    g.close()


main()
