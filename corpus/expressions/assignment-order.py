# Rule: The right side of an assignment is evaluated before the yields in its targets, and the
# targets from left to right.
# Source: Language reference, Assignment statements; Language reference, Evaluation order
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body(store):
    store[(yield "first")] = store[(yield "second")] = yield "value"
    yield sorted(store.items())


def main():
    answer(body({}), 1, 2, 3)


main()
