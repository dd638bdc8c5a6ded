# Rule: In a chained comparison the middle operand is evaluated once and kept across the next yield,
# which a false link skips.
# Source: Language reference, Comparisons
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    yield (yield "low") < (yield "middle") < (yield "high")


def main():
    answer(body(), 1, 2, 3)
    answer(body(), 1, 5, 3)
    answer(body(), 2, 1)


main()
