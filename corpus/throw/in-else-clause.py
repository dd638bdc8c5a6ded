# Rule: An exception thrown at a yield in a try statement's else clause is not handled by that
# statement's except clauses.
# Source: Language reference, The try statement
# Needs: none


def body():
    try:
        pass
    except KeyError:
        yield "handled"
    else:
        yield "else"
    finally:
        print("finally")


def main():
    g = body()
    print(next(g))
    try:
        print(g.throw(KeyError(1)))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
