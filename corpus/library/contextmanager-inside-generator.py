# Rule: Closing a generator throws its GeneratorExit into the contextmanager generator that it has
# open.
# Source: Library manual, contextlib; Language reference, Generator-iterator methods
# Needs: module-contextlib, generator-exit

import contextlib


@contextlib.contextmanager
def managed():
    try:
        yield
    except GeneratorExit:
        print("manager saw GeneratorExit")
        raise


def body():
    with managed():
        yield


def main():
    g = body()
    next(g)
    print(g.close())


main()
