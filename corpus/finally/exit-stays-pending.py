# Rule: After a finally block has yielded during close, GeneratorExit is still pending, and an
# ordinary resume raises it.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        yield 1
    finally:
        yield 2
    yield 3


def main():
    g = body()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__)
    try:
        print(next(g))
    except BaseException as error:
        print(type(error).__name__)
    print(list(g))


main()
