# Rule: close on a generator that is already closed, exhausted or failed does nothing.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body():
    try:
        yield
    finally:
        print("finally")


def main():
    closed, exhausted, failed = body(), body(), body()
    next(closed)
    closed.close()
    list(exhausted)
    next(failed)
    try:
        failed.throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__)
    print(closed.close(), exhausted.close(), failed.close())


main()
