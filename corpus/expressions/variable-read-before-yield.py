# Rule: A variable to the left of a yield is read before the suspension, and one to the right after
# it.
# Source: Language reference, Evaluation order
# Needs: nonlocal


def body():
    value = 1

    def change():
        nonlocal value
        value = 100

    yield [value, (yield change), value]


def main():
    g = body()
    next(g)()
    print(g.send(2))


main()
