# Rule: A generator expression computes one element for each resume, and none when it is created.
# Source: PEP 289; Language reference, Generator expressions
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def main():
    g = (note(item) for item in (1, 2, 3))
    print("created")
    print(next(g))
    print(next(g))
    print(list(g))


main()
