# Rule: A generator's own handled exception hides the caller's. The caller's is back after the
# yield.
# Source: Library manual, sys.exc_info
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    try:
        raise KeyError(1)
    except KeyError:
        yield
        yield handled()


def main():
    g = body()
    next(g)
    try:
        raise ValueError(2)
    except ValueError:
        print(next(g), handled())
    g.close()


main()
