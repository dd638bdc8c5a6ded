# Rule: batched and pairwise resume a generator only for the items that they return.
# Source: Library manual, itertools
# Needs: library-3.10, library-3.12, module-itertools

import itertools


def source():
    for index in range(9):
        yield index


def main():
    g = source()
    print(next(itertools.batched(g, 2)), next(itertools.pairwise(g)), next(g))


main()
