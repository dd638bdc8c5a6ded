# Rule: An inner generator expression takes its first iterable from the outer one's current item,
# and other variables late.
# Source: Language reference, Generator expressions
# Needs: none


def main():
    rows = list(((row, cell) for cell in range(row)) for row in (1, 2))
    print([list(row) for row in rows])


main()
