# Rule: A conditional expression suspends at its condition first, then at one branch only.
# Source: Language reference, Conditional expressions
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    yield 10 + ((yield "then") if (yield "condition") else (yield "else"))


def main():
    answer(body(), True, 1)
    answer(body(), False, 2)


main()
