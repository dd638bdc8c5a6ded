# Rule: Cleanup code sees GeneratorExit as the handled exception. The caller's own is back when
# close returns.
# Source: Library manual, sys.exc_info; Language reference, Generator-iterator methods
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    try:
        yield
    finally:
        print(handled())


def main():
    g = body()
    next(g)
    try:
        raise KeyError(1)
    except KeyError:
        g.close()
        print(handled())
    print(handled())


main()
