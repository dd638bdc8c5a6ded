# Rule: Once a generator has ended it stays ended, even if what it iterated over grows.
# Source: Library manual, Iterator Types
# Needs: none


def body(items):
    for item in items:
        yield item


def main():
    items = [1]
    g = body(items)
    print(list(g))
    items.append(2)
    print(list(g), next(g, "default"))


main()
