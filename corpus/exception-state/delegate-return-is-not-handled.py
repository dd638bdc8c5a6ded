# Rule: The StopIteration that ends a delegation is never the handled exception, nor the context of
# a later one.
# Source: Library manual, sys.exc_info; PEP 380
# Needs: exc-info, exception-context

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def chain(error):
    names = []
    while error is not None:
        names.append(type(error).__name__)
        error = error.__context__
    return names


class Ends:
    def __iter__(self):
        return self

    def __next__(self):
        raise StopIteration(1)


def body():
    yield from Ends()
    yield handled()
    raise KeyError(2)


def main():
    g = body()
    print(next(g))
    try:
        next(g)
    except KeyError as error:
        print(chain(error))


main()
