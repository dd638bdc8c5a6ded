# Rule: A trace function gets a call event at each resume of a generator, and a return event at each
# yield.
# Source: Library manual, sys.settrace
# Needs: settrace, same-cpython

import sys


def body():
    yield 1
    yield 2


def tracer(frame, event, argument):
    if frame.f_code.co_name == "body":
        if event != "line":
            print(event, argument)
        return tracer


def main():
    sys.settrace(tracer)
    try:
        list(body())
    finally:
        sys.settrace(None)


main()
