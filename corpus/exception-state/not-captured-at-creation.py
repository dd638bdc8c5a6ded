# Rule: A generator does not remember the exception that was being handled when it was created.
# Source: Library manual, sys.exc_info
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    yield handled()


def main():
    try:
        raise KeyError(1)
    except KeyError:
        g = body()
    print(list(g))


main()
