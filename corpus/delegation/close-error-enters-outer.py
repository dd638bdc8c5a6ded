# Rule: An exception from the delegate's close is raised in the delegating generator in place of
# GeneratorExit.
# Source: PEP 380
# Needs: generator-exit


def inner():
    try:
        yield
    except GeneratorExit:
        raise KeyError(1)


def outer():
    try:
        yield from inner()
    except BaseException as error:
        print(type(error).__name__, error.args)


def main():
    g = outer()
    next(g)
    print(g.close())


main()
