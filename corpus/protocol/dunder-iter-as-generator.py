# Rule: When __iter__ is a generator function, every loop over the object gets a new generator.
# Source: Library manual, Iterator Types
# Needs: none


class Pair:
    def __iter__(self):
        yield 1
        yield 2


def main():
    pair = Pair()
    print([(a, b) for a in pair for b in pair])
    print(2 in pair, iter(pair) is iter(pair))


main()
