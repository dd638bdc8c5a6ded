# Rule: During close, the generator's frame is linked to the code that called close.
# Source: Language reference, Frame objects; Language reference, Generator-iterator methods
# Needs: frame-stack

import sys


def body():
    try:
        yield
    finally:
        print(sys._getframe(1).f_code.co_name)


def closer(g):
    g.close()


def main():
    g = body()
    next(g)
    closer(g)


main()
