# Rule: A generator that dies inside nested handlers leaves no handled exception behind.
# Source: Library manual, sys.exc_info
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
            raise OSError(3)


def main():
    try:
        list(body())
    except BaseException as error:
        print(type(error).__name__)
    print(handled())


main()
