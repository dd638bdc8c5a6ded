# Rule: When __next__ is a generator function, each item is a new generator; it is not resumed for
# the caller.
# Source: Library manual, Iterator Types
# Needs: none


class Endless:
    def __iter__(self):
        return self

    def __next__(self):
        print("body runs")
        yield 1


def main():
    for item in Endless():
        print("got an item")
        print(list(item))
        break


main()
