# Rule: In a raise statement the exception is evaluated before its cause.
# Source: Language reference, The raise statement
# Needs: exception-cause


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def body():
    try:
        raise (yield "exception") from (yield "cause")
    except KeyError as error:
        yield error.args, type(error.__cause__).__name__


def main():
    answer(body(), KeyError(1), ValueError)


main()
