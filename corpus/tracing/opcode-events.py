# Rule: With f_trace_opcodes set, a resumed generator reports each instruction once.
# Source: Language reference, Frame objects
# Needs: trace-opcodes, same-cpython, settrace

import sys


def body():
    value = yield
    yield value


def tracer(frame, event, argument):
    if frame.f_code.co_name == "body":
        frame.f_trace_opcodes = True
        print(event, frame.f_lasti)
        return tracer


def main():
    sys.settrace(tracer)
    try:
        list(body())
    finally:
        sys.settrace(None)


main()
