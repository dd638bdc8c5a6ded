# Rule: A generator's frame is on the call stack only while it runs. Then f_back is the frame that
# resumed it, not the one that created it.
# Source: Language reference, Frame objects; Language reference, Yield expressions
# Needs: frame-stack, gi-frame

import sys


def reporter():
    while True:
        yield sys._getframe().f_back.f_code.co_name


def creator():
    return reporter()


def first_resumer(g):
    return next(g)


def second_resumer(g):
    return next(g)


def main():
    g = creator()
    print("created:", g.gi_frame.f_back is None)
    # Each resume links the frame on top of whoever asked...
    print("running under", first_resumer(g))
    # ...and each yield unlinks it again.
    print("suspended:", g.gi_frame.f_back is None)
    print("running under", second_resumer(g))
    g.close()


main()
