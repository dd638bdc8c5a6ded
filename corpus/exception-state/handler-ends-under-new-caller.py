# Rule: When a handler that was entered under one caller ends under another, the generator sees the
# present caller's exception.
# Source: Library manual, sys.exc_info; Language reference, The try statement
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
    yield handled()


def main():
    g = body()
    try:
        raise ValueError(2)
    except ValueError:
        next(g)
    try:
        raise OSError(3)
    except OSError:
        print(next(g), handled())
    print(next(g), handled())


main()
