# Rule: A contextmanager generator that yields never, or twice, causes RuntimeError.
# Source: Library manual, contextlib
# Needs: module-contextlib

import contextlib


@contextlib.contextmanager
def managed(count):
    for _ in range(count):
        yield


def use(count):
    with managed(count):
        print("block")


def main():
    for count in (0, 1, 2):
        try:
            use(count)
        except BaseException as error:
            print(type(error).__name__)


main()
