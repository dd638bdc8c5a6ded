# Rule: yield from something that is not iterable raises TypeError inside the delegating generator.
# Source: PEP 380
# Needs: none


def body(thing):
    try:
        yield from thing
    except TypeError:
        yield "handled"


def main():
    print(list(body(1)), list(body(None)))


main()
