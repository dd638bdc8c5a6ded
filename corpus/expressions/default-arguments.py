# Rule: A yield in a default value belongs to the enclosing generator, not to the function being
# defined.
# Source: Language reference, Function definitions
# Needs: generator-return


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    def function(a=(yield "a"), *, b=(yield "b")):
        return a, b

    short = lambda c=(yield "c"): c
    yield function(), short()


def main():
    answer(body(), 1, 2, 3)


main()
