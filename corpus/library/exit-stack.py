# Rule: ExitStack throws into its generators in reverse order, and each sees the latest exception.
# Source: Library manual, contextlib
# Needs: module-contextlib

import contextlib


@contextlib.contextmanager
def replace(kind):
    try:
        yield
    except Exception as error:
        print("saw", type(error).__name__)
        raise kind


def main():
    try:
        with contextlib.ExitStack() as stack:
            stack.enter_context(replace(IndexError))
            stack.enter_context(replace(KeyError))
            raise ValueError
    except IndexError:
        print("IndexError")


main()
