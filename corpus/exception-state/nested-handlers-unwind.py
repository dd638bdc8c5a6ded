# Rule: A generator keeps its whole stack of handled exceptions across yields.
# Source: Library manual, sys.exc_info; Language reference, The try statement
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    try:
        raise KeyError(1)
    except KeyError:
        try:
            raise ValueError(2)
        except ValueError:
            yield
            print(handled())
        yield
        print(handled())
    yield
    print(handled())


def main():
    list(body())


main()
