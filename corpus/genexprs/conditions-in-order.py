# Rule: Conditions are tested from left to right, stop at the first false one, and come before the
# element.
# Source: Language reference, Generator expressions; Language reference, Displays for lists, sets
# and dictionaries
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def test(name, result):
    print(name, result)
    return result


def main():
    g = (note(item) for item in range(4) if test("first", item > 0) if test("second", item > 1))
    print(next(g))


main()
