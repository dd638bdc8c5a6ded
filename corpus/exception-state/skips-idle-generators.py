# Rule: The handled exception is found through any number of running generators that handle nothing.
# Source: Library manual, sys.exc_info
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def inner():
    yield handled()


def relay(source):
    for item in source:
        yield item


def main():
    g = relay(relay(inner()))
    try:
        raise KeyError(1)
    except KeyError:
        print(list(g))


main()
