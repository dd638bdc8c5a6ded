# Rule: The object and the bounds of a slicing are evaluated in order, also in a del statement.
# Source: Language reference, Slicings; Language reference, Evaluation order
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body(items):
    yield (yield "object")[(yield "start") : (yield "stop")]
    del items[(yield "start") : (yield "stop")]
    yield items


def main():
    answer(body([0, 1, 2, 3]), "abcd", 1, 3, None, 0, 2)


main()
