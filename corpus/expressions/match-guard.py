# Rule: The subject and guards of a match statement may yield. The subject is kept for the later
# cases.
# Source: Language reference, The match statement
# Needs: match


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    match (yield "subject"):
        case [first, *rest] if (yield first):
            yield "guarded", rest
        case [_, second] if (yield second):
            yield "pair"
        case other:
            yield "other", other


def main():
    answer(body(), [1, 2], True)
    answer(body(), [1, 2], False, False)


main()
