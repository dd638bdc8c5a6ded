# Rule: An exception thrown at a yield in an except clause is not offered to the other clauses of
# that statement.
# Source: Language reference, The try statement
# Needs: none


def body():
    try:
        yield 1
    except KeyError:
        yield 2
    except ValueError:
        yield 3


def main():
    g = body()
    print(next(g), g.throw(KeyError(1)))
    try:
        print(g.throw(ValueError(2)))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
