# Rule: Values sent to yields can be unpacked into a call with * and **.
# Source: Language reference, Calls
# Needs: none


def answer(g, *replies):
    print("yielded", next(g))
    for reply in replies:
        print("yielded", g.send(reply))
    g.close()


def collect(*args, **kwargs):
    return args, sorted(kwargs.items())


def body():
    yield collect(0, *(yield "args"), key=(yield "key"), **(yield "kwargs"))


def main():
    answer(body(), [1, 2], 3, {"other": 4})


main()
