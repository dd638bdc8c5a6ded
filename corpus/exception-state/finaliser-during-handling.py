# Rule: Finalising a generator that is paused in a handler does not change what the code that
# dropped it is handling.
# Source: Library manual, sys.exc_info; PEP 342
# Needs: exc-info, finalisation, refcounting

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    try:
        raise KeyError(1)
    except KeyError:
        try:
            yield
        finally:
            print("cleanup", handled())


def main():
    box = [body()]
    next(box[0])
    try:
        raise ValueError(2)
    except ValueError:
        box.clear()
        print(handled())


main()
