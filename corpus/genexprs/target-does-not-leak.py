# Rule: The loop variable is private to the expression. The first iterable still sees the outer
# variable of that name.
# Source: PEP 289; Language reference, Generator expressions
# Needs: none


def main():
    item = [1, 2]
    g = (item + 1 for item in item)
    print(next(g), item)
    print(list(g), item)


main()
