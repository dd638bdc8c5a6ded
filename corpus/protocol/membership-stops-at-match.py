# Rule: The in operator consumes a generator up to the first match.
# Source: Language reference, Membership test operations
# Needs: none


def body():
    for number in range(5):
        yield number


def main():
    g = body()
    print(1 in g, next(g))
    print(1 not in g, list(g))


main()
