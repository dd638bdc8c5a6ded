# Rule: The message of an assert statement, and so a yield in it, is evaluated only on failure.
# Source: Language reference, The assert statement
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    assert (yield "test"), (yield "message")
    yield "passed"


def main():
    answer(body(), True)
    try:
        answer(body(), False, 7)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
