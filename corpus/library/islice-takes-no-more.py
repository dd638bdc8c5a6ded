# Rule: islice resumes a generator just as often as its stop needs.
# Source: Library manual, itertools
# Needs: module-itertools

import itertools


def note(value):
    print("evaluated", value)
    return value


def body():
    for item in range(9):
        yield note(item)


def main():
    g = body()
    print(list(itertools.islice(g, 1, 3)))
    print(next(g))


main()
