# Rule: gi_frame is one object for the generator's whole life, and it is the frame that the body
# runs in.
# Source: Library manual, inspect; Language reference, Frame objects
# Needs: frame-stack, gi-frame

import sys


def body():
    yield sys._getframe()
    yield sys._getframe()


def main():
    g = body()
    frame = g.gi_frame
    print(next(g) is frame, g.gi_frame is frame)
    print(next(g) is frame, g.gi_frame is frame)
    g.close()


main()
