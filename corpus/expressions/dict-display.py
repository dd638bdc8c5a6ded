# Rule: In a dict display each key is evaluated before its value, pair by pair.
# Source: Language reference, Evaluation order; Language reference, Dictionary displays
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    table = {(yield "key 1"): (yield "value 1"), (yield "key 2"): (yield "value 2")}
    yield sorted(table.items())


def main():
    answer(body(), 1, 2, 3, 4)


main()
