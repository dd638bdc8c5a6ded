# Rule: Tuple, list and set displays keep their earlier items across a yield.
# Source: Language reference, Evaluation order; Language reference, Displays for lists, sets and
# dictionaries
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    yield (1, (yield "a")), [3, (yield "b"), 5], sorted({6, (yield "c")})


def main():
    answer(body(), 2, 4, 7)


main()
