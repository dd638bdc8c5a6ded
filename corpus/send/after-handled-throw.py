# Rule: A generator that has yielded from a handler receives the next sent value there.
# Source: PEP 342
# Needs: none


def body():
    try:
        print("try", (yield 1))
    except KeyError:
        print("handler", (yield 2))
    print("after", (yield 3))


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)), g.send("a"))
    try:
        g.send("b")
    except BaseException as error:
        print(type(error).__name__)


main()
