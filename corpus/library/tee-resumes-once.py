# Rule: tee resumes the generator once for each item, however many copies read it.
# Source: Library manual, itertools
# Needs: module-itertools

import itertools


def note(value):
    print("evaluated", value)
    return value


def body():
    for item in range(2):
        yield note(item)


def main():
    a, b = itertools.tee(body())
    print(next(a), list(b), list(a))


main()
