# Rule: A yield in the target of a for loop runs at each turn, after the item has been fetched.
# Source: Language reference, The for statement
# Needs: none


def note(value):
    print("evaluated", value)
    return value


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body(store):
    for store[(yield "key")] in (note(item) for item in "ab"):
        pass
    yield sorted(store.items())


def main():
    answer(body({}), 1, 2)


main()
