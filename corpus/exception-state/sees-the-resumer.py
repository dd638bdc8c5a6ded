# Rule: A generator that handles nothing itself sees the exception of whoever resumes it, afresh at
# each resume.
# Source: Library manual, sys.exc_info
# Needs: exc-info

import sys


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    while True:
        yield handled()


def main():
    g = body()
    for kind in (KeyError, ValueError):
        try:
            raise kind(1)
        except kind:
            print(next(g))
    print(next(g))
    g.close()


main()
