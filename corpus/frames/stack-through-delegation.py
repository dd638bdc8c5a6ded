# Rule: A running delegate's callers are the delegating generators and then the resumer, for next
# and for throw.
# Source: Language reference, Frame objects; PEP 380
# Needs: frame-stack

import sys


def callers():
    frame, names = sys._getframe(1), []
    while frame and frame.f_code.co_name != "main":
        names.append(frame.f_code.co_name)
        frame = frame.f_back
    return names


def inner():
    try:
        yield callers()
        yield callers()
    except KeyError:
        yield callers()


def middle():
    yield from inner()


def outer():
    yield from middle()


def main():
    g = outer()
    print(next(g))
    print(next(g))
    print(g.throw(KeyError(1)))
    g.close()


main()
