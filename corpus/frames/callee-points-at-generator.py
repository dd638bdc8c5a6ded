# Rule: The frame of a function that a generator called still points back to the generator's frame
# after both have stopped running.
# Source: Language reference, Frame objects
# Needs: frame-stack, gi-frame

import sys


def callee():
    return sys._getframe()


def body():
    yield callee()


def main():
    g = body()
    frame = next(g)
    print(frame.f_back is g.gi_frame, g.gi_frame.f_back is None)
    g.close()


main()
