# Rule: A trace function that is set while a generator is suspended sees the rest of it.
# Source: Library manual, sys.settrace
# Needs: settrace, precise-lines, frame-lines

import sys


def body():
    yield 1
    value = 2
    yield value


def tracer(frame, event, argument):
    if frame.f_code.co_name == "body":
        print(event, frame.f_lineno - frame.f_code.co_firstlineno)
        return tracer


def main():
    g = body()
    next(g)
    sys.settrace(tracer)
    try:
        next(g)
    finally:
        sys.settrace(None)


main()
