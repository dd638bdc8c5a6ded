# Rule: A lazy import that fails raises in the generator that first uses it.
# Source: PEP 810
# Needs: lazy-imports

lazy from sys import undefined


def body():
    yield "before"
    try:
        yield undefined
    except ImportError:
        yield "ImportError"


def main():
    print(list(body()))


main()
