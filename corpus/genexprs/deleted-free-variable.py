# Rule: A free variable that is unbound by the time the expression runs raises NameError then.
# Source: Language reference, Naming and binding; Language reference, The del statement
# Needs: none


def main():
    try:
        raise KeyError(1)
    except KeyError as error:
        g = (error.args for _ in range(2))
        print(next(g))
    try:
        print(next(g))
    except BaseException as error:
        print(type(error).__name__)


main()
