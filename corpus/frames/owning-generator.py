# Rule: f_generator is the generator that owns the frame, and None for an ordinary frame or once the
# generator has finished.
# Source: Library manual, inspect
# Needs: frame-generator, frame-stack, gi-frame

import sys


def body():
    yield sys._getframe().f_generator


def main():
    g = body()
    frame = g.gi_frame
    print(frame.f_generator is g, next(g) is g, sys._getframe().f_generator is None)
    list(g)
    print(frame.f_generator is None)


main()
