# Rule: An exception thrown at a yield in a finally block cancels the pending return.
# Source: Language reference, The try statement; Language reference, Generator-iterator methods
# Needs: generator-return


def body():
    try:
        try:
            return 1
        finally:
            yield "cleanup"
    except KeyError:
        yield "handled"


def main():
    g = body()
    print(next(g), g.throw(KeyError(2)))
    try:
        next(g)
    except StopIteration as stop:
        print("returned", stop.value)


main()
