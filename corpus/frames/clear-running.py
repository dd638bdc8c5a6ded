# Rule: frame.clear() on a running generator raises RuntimeError and leaves its locals alone.
# Source: Language reference, Frame objects
# Needs: frame-clear, frame-stack

import sys


def body(value):
    try:
        sys._getframe().clear()
    except BaseException as error:
        print(type(error).__name__)
    yield value


def main():
    print(list(body(1)))


main()
