# Rule: Yielding None in answer to close is as much an error as yielding a value, and a second close
# starts from the new yield.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        yield
    finally:
        try:
            yield
        finally:
            print("second cleanup")


def main():
    g = body()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__)
    print(g.close())


main()
