# Rule: An assignment expression in a generator expression binds in the enclosing function, as the
# generator runs.
# Source: Language reference, Assignment expressions; PEP 572
# Needs: walrus


def main():
    last = None
    g = ((last := item) for item in (1, 2, 3))
    print(last)
    next(g)
    print(last)
    list(g)
    print(last)


main()
