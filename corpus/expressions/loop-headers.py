# Rule: The iterable of a for loop yields once, and the condition of a while loop at each turn.
# Source: Language reference, The for statement; Language reference, The while statement
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    for item in (yield "items"):
        while (yield item):
            print("again")
        else:
            print("done with", item)
    yield "end"


def main():
    answer(body(), "ab", True, False, False)


main()
