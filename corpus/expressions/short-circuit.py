# Rule: A yield in an operand of and or or runs only if it is needed.
# Source: Language reference, Boolean operations
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    yield [(yield "a") and (yield "b") or (yield "c")]


def main():
    answer(body(), 1, 2)
    answer(body(), 0, 3)
    answer(body(), 1, 0, 4)


main()
