# Rule: The first iterable is evaluated when the expression is created, so rebinding its name later
# has no effect.
# Source: PEP 289; Language reference, Generator expressions
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def main():
    items = [1, 2]
    g = (item for item in note(items))
    print("created")
    items = [3]
    print(list(g))


main()
