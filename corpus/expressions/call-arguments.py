# Rule: Positional and keyword arguments are evaluated from left to right, around the yields among
# them.
# Source: Language reference, Evaluation order; Language reference, Calls
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def collect(a, b, c, d):
    return a, b, c, d


def body():
    yield collect(note(1), (yield "b"), d=note(3), c=(yield "c"))


def main():
    answer(body(), 2, 4)


main()
