# Rule: throw with something that is not an exception raises TypeError in the caller. The generator
# is not resumed.
# Source: Language reference, Generator-iterator methods; PEP 342
# Needs: none


def body():
    try:
        yield 1
    except TypeError:
        print("the body saw it")
    yield 2


def main():
    for value in (1, "text", None, int):
        g = body()
        next(g)
        try:
            g.throw(value)
        except BaseException as error:
            print(type(error).__name__)
        print(list(g))


main()
