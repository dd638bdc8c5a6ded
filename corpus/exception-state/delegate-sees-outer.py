# Rule: A delegate resumed by next or send sees the exception that the delegating generator is
# handling.
# Source: Library manual, sys.exc_info; PEP 380
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def inner():
    yield handled()
    yield handled()
    yield handled()


def outer():
    try:
        raise KeyError(1)
    except KeyError:
        yield from inner()


def main():
    g = outer()
    print(next(g), next(g), g.send(1), handled())
    g.close()


main()
