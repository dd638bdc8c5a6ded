# Rule: gi_yieldfrom is the iterator that __iter__ returned, not the iterable.
# Source: Library manual, inspect; PEP 380
# Needs: gi-yieldfrom


class Source:
    def __init__(self):
        self.cursor = iter([1, 2])

    def __iter__(self):
        return self.cursor


def body(source):
    yield from source


def main():
    source = Source()
    g = body(source)
    next(g)
    print(g.gi_yieldfrom is source, g.gi_yieldfrom is source.cursor)
    g.close()


main()
