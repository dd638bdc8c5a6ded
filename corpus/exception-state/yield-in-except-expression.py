# Rule: The expression of an except clause may yield. The exception waits, and is matched against
# the value sent.
# Source: Language reference, The try statement
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    try:
        raise KeyError(1)
    except (yield "first?"):
        yield "first"
    except (yield "second?"):
        yield "second"


def main():
    answer(body(), KeyError)
    answer(body(), ValueError, (OSError, LookupError))
    try:
        answer(body(), ValueError, OSError)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
