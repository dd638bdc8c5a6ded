# Rule: If the generator yields in answer to close, close raises RuntimeError and the generator
# stays suspended at that yield.
# Source: PEP 342; Language reference, Generator-iterator methods
# Needs: generator-exit


def body():
    try:
        yield 1
    except GeneratorExit:
        print("got", (yield 2))
    yield 3


def main():
    g = body()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__)
    print(g.send("sent"))
    print(list(g))


main()
