# Rule: An exception waits while a finally block yields, and is raised when the block ends.
# Source: Language reference, The try statement
# Needs: none


def body():
    try:
        raise KeyError(1)
    finally:
        yield "cleanup"
    yield "unreached"


def main():
    g = body()
    print(next(g))
    try:
        print(next(g))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
