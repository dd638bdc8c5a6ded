# Rule: yield from iterates over the list itself, not a copy, so it sees items added or removed
# while it is suspended.
# Source: PEP 380; Library manual, Common Sequence Operations
# Needs: none


def body(items):
    yield from items


def main():
    items = [1]
    g = body(items)
    print(next(g))
    items.extend([2, 3, 4])
    print(next(g))
    del items[1:]
    print(list(g))


main()
