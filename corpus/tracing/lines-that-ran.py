# Rule: Line events come for every line that a generator runs, and for no other.
# Source: PEP 626
# Needs: settrace, precise-lines, frame-lines

import sys


def body():
    for item in (0, 1):
        try:
            yield item
        except KeyError:
            continue
        if item > 5:
            yield "never"


def main():
    lines = set()

    def tracer(frame, event, argument):
        if frame.f_code.co_name == "body":
            if event == "line":
                lines.add(frame.f_lineno - frame.f_code.co_firstlineno)
            return tracer

    g = body()
    sys.settrace(tracer)
    try:
        next(g)
        g.throw(KeyError)
        list(g)
    finally:
        sys.settrace(None)
    print(sorted(lines))


main()
