# Rule: A delegate that returns while being closed does not resume the delegating generator
# normally: that still gets GeneratorExit.
# Source: PEP 380
# Needs: generator-exit, generator-return


def inner():
    try:
        yield
    except GeneratorExit:
        return 1


def outer():
    try:
        print("result", (yield from inner()))
    except BaseException as error:
        print(type(error).__name__)


def main():
    g = outer()
    next(g)
    try:
        print(g.close())
    except BaseException as error:
        print(type(error).__name__)


main()
