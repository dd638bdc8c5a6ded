# Rule: In a finally block that yields, the pending exception is the handled one. Without one there
# is none.
# Source: Library manual, sys.exc_info; Language reference, The try statement
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body(error):
    try:
        if error:
            raise error
    finally:
        yield
        print(handled())


def main():
    list(body(None))
    try:
        list(body(KeyError(1)))
    except BaseException as error:
        print(type(error).__name__)


main()
