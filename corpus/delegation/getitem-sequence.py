# Rule: yield from works on an object that has only __getitem__, and IndexError ends it.
# Source: PEP 380; Library manual, Built-in Functions
# Needs: none


class Squares:
    def __getitem__(self, index):
        if index == 3:
            raise IndexError(index)
        return index * index


def body():
    yield (yield from Squares())


def main():
    print(list(body()))


main()
