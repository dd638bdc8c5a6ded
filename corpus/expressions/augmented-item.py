# Rule: An augmented assignment reads its target before the yield on its right, and evaluates the
# target's parts once.
# Source: Language reference, Augmented assignment statements
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def body(store):
    store[note(0)] += yield
    yield store


def main():
    store = [1]
    g = body(store)
    next(g)
    store[0] = 100
    print(g.send(2))


main()
