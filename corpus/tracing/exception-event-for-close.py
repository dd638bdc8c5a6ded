# Rule: Closing a generator that is inside a try block gives an exception event for GeneratorExit.
# Source: Library manual, sys.settrace
# Needs: settrace, same-cpython

import sys


def body():
    try:
        yield
    finally:
        pass


def tracer(frame, event, argument):
    if frame.f_code.co_name == "body":
        print(event, argument[0].__name__ if event == "exception" else argument)
        return tracer


def main():
    g = body()
    next(g)
    sys.settrace(tracer)
    try:
        g.close()
    finally:
        sys.settrace(None)


main()
