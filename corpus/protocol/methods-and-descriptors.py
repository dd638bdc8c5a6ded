# Rule: Methods, class methods, static methods and properties can all be generator functions.
# Source: Language reference, Function definitions; Language reference, Yield expressions
# Needs: none


class Box:
    size = 2

    def method(self):
        yield self.size

    @classmethod
    def of_class(cls):
        yield cls.size + 1

    @staticmethod
    def static(size):
        yield size

    @property
    def items(self):
        yield self.size + 3


def main():
    box = Box()
    print(list(box.method()), list(box.of_class()), list(box.static(4)), list(box.items))


main()
