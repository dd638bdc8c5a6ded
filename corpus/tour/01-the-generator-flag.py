# Rule: A yield anywhere in a function, even where it cannot run, makes the compiler set the
# generator flag on its code.
# Source: PEP 255; Library manual, inspect
# Needs: gi-code, module-inspect

import inspect


def plain():
    return 1


def counter():
    yield 1


def unreachable():
    return
    yield


def main():
    # The decision is made once, at compile time. Nothing else tells these functions apart.
    for function in (plain, counter, unreachable):
        print(function.__name__, bool(function.__code__.co_flags & inspect.CO_GENERATOR))
    # A generator runs the very code object of its function.
    print(counter().gi_code is counter.__code__)


main()
