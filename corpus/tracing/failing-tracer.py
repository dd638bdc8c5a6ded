# Rule: An error in the trace function ends the generator, and unsets the trace function.
# Source: Library manual, sys.settrace
# Needs: settrace

import sys


def body():
    yield 1
    yield 2


def tracer(frame, event, argument):
    if frame.f_code.co_name == "body":
        if event == "line":
            raise KeyError
        return tracer


def main():
    g = body()
    sys.settrace(tracer)
    try:
        next(g)
    except KeyError:
        print("KeyError", sys.gettrace())
    finally:
        sys.settrace(None)
    print(list(g))


main()
