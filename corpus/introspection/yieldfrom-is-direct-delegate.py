# Rule: gi_yieldfrom is the direct delegate, so following it walks the chain down to the generator
# that yielded.
# Source: Library manual, inspect
# Needs: gi-yieldfrom


def level(depth):
    if depth:
        yield from level(depth - 1)
    else:
        yield


def main():
    top = level(3)
    next(top)
    g, length = top, 0
    while g is not None:
        g, length = g.gi_yieldfrom, length + 1
    print(length)
    top.close()
    print(top.gi_yieldfrom is None)


main()
