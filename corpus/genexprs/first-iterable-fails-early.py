# Rule: An error in evaluating the first iterable is raised where the expression is defined.
# Source: PEP 289; Language reference, Generator expressions
# Needs: none


def fail():
    raise KeyError(1)


def create():
    return (item for item in fail())


def main():
    try:
        create()
    except BaseException as error:
        print(type(error).__name__, error.args)
    print("done")


main()
