# Rule: The first iterable of a comprehension is evaluated in the enclosing generator, so it may
# yield.
# Source: Language reference, Displays for lists, sets and dictionaries; Language reference, Yield
# expressions
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    yield [item * 2 for item in (yield "list")], list(item + 1 for item in (yield "genexpr"))


def main():
    answer(body(), [1, 2], [3, 4])


main()
