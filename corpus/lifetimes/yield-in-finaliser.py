# Rule: A generator that yields while being finalised is reported with RuntimeError, and is not
# resumed again.
# Source: PEP 342; Library manual, sys.unraisablehook
# Needs: finalisation, refcounting, unraisable-hook

import sys


def body():
    try:
        yield
    finally:
        print("cleanup")
        yield
        print("resumed again")


def main():
    previous = sys.unraisablehook
    sys.unraisablehook = lambda event: print(event.exc_type.__name__)
    next(body())
    sys.unraisablehook = previous
    print("went on")


main()
