# Rule: Functions made by one generator expression share its loop variable.
# Source: Language reference, Generator expressions; Language reference, Naming and binding
# Needs: none


def main():
    g = (lambda: item for item in range(3))
    first = next(g)
    print(first())
    second = next(g)
    print(first(), second())
    list(g)
    print(first())


main()
