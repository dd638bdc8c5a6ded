# Rule: Free variables in the element and the condition are read at each resume.
# Source: PEP 289
# Needs: none


def main():
    factor, limit = 1, 0
    g = (item * factor for item in range(6) if item >= limit)
    factor, limit = 10, 1
    print(next(g))
    factor, limit = 100, 4
    print(list(g))


main()
