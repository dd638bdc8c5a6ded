# Rule: Closing a generator that is paused in a finally block discards the pending exception and the
# rest of the block.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        raise KeyError(1)
    finally:
        yield
        print("rest of the block")


def main():
    g = body()
    next(g)
    try:
        print(g.close())
    except BaseException as error:
        print(type(error).__name__)


main()
