# Rule: The traceback module reports the line at which each level of a delegation failed.
# Source: Library manual, traceback
# Needs: module-traceback, tracebacks

import traceback


def inner():
    yield
    raise KeyError(1)


def outer():
    yield from inner()


def main():
    try:
        list(outer())
    except KeyError as error:
        for _, line in traceback.walk_tb(error.__traceback__):
            print(line)


main()
