# Rule: A profile function sees each level of a delegation start, resume and yield.
# Source: Library manual, sys.setprofile
# Needs: setprofile, same-cpython

import sys


def inner():
    yield 1
    yield 2


def outer():
    yield from inner()


def profiler(frame, event, argument):
    if frame.f_code.co_name in ("inner", "outer"):
        print(event, frame.f_code.co_name, argument)


def main():
    sys.setprofile(profiler)
    try:
        list(outer())
    finally:
        sys.setprofile(None)


main()
