# Rule: Unpacked values wait while a yield in one of the targets is suspended.
# Source: Language reference, Assignment statements
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body(store):
    first, store[(yield "key")], last = iter([1, 2, 3])
    yield first, store, last


def main():
    answer(body({}), "k")


main()
