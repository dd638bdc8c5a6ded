# Rule: An assignment expression binds the value that a yield receives, and an earlier read of the
# name keeps the old value.
# Source: Language reference, Assignment expressions
# Needs: walrus


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    value = 1
    yield value, (value := (yield "new")), value


def main():
    answer(body(), 2)


main()
