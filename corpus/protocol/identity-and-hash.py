# Rule: Generators compare by identity, and their hash does not change as they run.
# Source: Language reference, Value comparisons
# Needs: none


def body():
    yield 1


def main():
    a, b = body(), body()
    table = {a: "a", b: "b"}
    print(a == b, a == a, a != b)
    list(a)
    print(table[a], table[b])


main()
