# Rule: The exception that a suspended generator is handling is not visible to its caller.
# Source: Library manual, sys.exc_info; Language reference, Yield expressions
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    try:
        raise KeyError(1)
    except KeyError:
        yield handled()
        yield handled()


def main():
    g = body()
    print(next(g), handled())
    print(next(g), handled())
    g.close()
    print(handled())


main()
