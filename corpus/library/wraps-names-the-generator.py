# Rule: A generator function decorated with functools.wraps makes generators that carry the wrapped
# function's name.
# Source: Library manual, functools
# Needs: generator-names, module-functools, generator-return

import functools


def logged(function):
    @functools.wraps(function)
    def wrapper(*args):
        print("result", (yield from function(*args)))

    return wrapper


@logged
def body(value):
    yield value
    return value + 1


def main():
    g = body(1)
    print(g.__name__, list(g))


main()
