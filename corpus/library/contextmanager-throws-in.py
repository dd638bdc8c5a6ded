# Rule: contextmanager raises the block's exception at the yield. A generator that handles it
# suppresses it.
# Source: Library manual, contextlib
# Needs: module-contextlib

import contextlib


@contextlib.contextmanager
def managed():
    try:
        yield "resource"
    except KeyError as error:
        print("handled", error.args)


def use(error):
    with managed() as resource:
        print(resource)
        raise error


def main():
    use(KeyError(1))
    try:
        use(ValueError(2))
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
