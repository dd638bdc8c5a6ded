# Rule: An exception raised while a generator is finalised goes to the unraisable hook, not to the
# code that dropped it.
# Source: PEP 342; Library manual, sys.unraisablehook
# Needs: finalisation, refcounting, unraisable-hook, generator-exit

import sys


def body():
    try:
        yield
    except GeneratorExit:
        raise KeyError(1)


def main():
    previous = sys.unraisablehook
    sys.unraisablehook = lambda event: print(event.exc_type.__name__, event.exc_value.args)
    next(body())
    sys.unraisablehook = previous
    print("went on")


main()
