# Rule: contextlib.closing closes a generator at the end of the block, whoever else refers to it.
# Source: Library manual, contextlib
# Needs: module-contextlib

import contextlib


def body():
    try:
        yield 1
        yield 2
    finally:
        print("finally")


def main():
    with contextlib.closing(body()) as g:
        print(next(g))
    print(list(g))


main()
