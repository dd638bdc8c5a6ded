# Rule: An exception that is thrown and handled within a finally block does not disturb the one that
# is pending.
# Source: Language reference, The try statement
# Needs: none


def body():
    try:
        raise KeyError(1)
    finally:
        try:
            yield "cleanup"
        except ValueError:
            yield "handled"


def main():
    g = body()
    print(next(g), g.throw(ValueError(2)))
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
