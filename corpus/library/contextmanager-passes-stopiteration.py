# Rule: A StopIteration raised in the block comes out of a contextmanager as itself, although the
# generator converts it on the way.
# Source: Library manual, contextlib; PEP 479
# Needs: module-contextlib

import contextlib


@contextlib.contextmanager
def managed():
    try:
        yield
    finally:
        print("finally")


def use():
    with managed():
        raise StopIteration(1)


def main():
    try:
        use()
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
