# Rule: Generators that are resumed in turn each keep their own handled exception.
# Source: Library manual, sys.exc_info
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body(error):
    try:
        raise error
    except Exception:
        while True:
            yield handled()


def main():
    a, b = body(KeyError(1)), body(ValueError(2))
    print(next(a), next(b), next(a))
    a.close()
    print(next(b), handled())
    b.close()


main()
