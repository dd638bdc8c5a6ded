# Rule: Every iterable but the first is evaluated during iteration, once for each outer item.
# Source: PEP 289; Language reference, Generator expressions
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def main():
    inner = "x"
    g = ((a, b) for a in (1, 2) for b in note(inner))
    inner = "y"
    print(next(g))
    inner = "z"
    print(list(g))


main()
