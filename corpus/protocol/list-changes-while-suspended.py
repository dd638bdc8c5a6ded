# Rule: A for loop in a suspended generator keeps its index into a list, and sees changes made
# meanwhile.
# Source: Library manual, Common Sequence Operations
# Needs: none


def body(items):
    for item in items:
        yield item


def main():
    items = [1, 2, 3]
    g = body(items)
    print(next(g))
    del items[0]
    items.append(4)
    print(list(g))


main()
