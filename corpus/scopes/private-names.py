# Rule: Private names are mangled inside generator methods and generator expressions as elsewhere in
# the class.
# Source: Language reference, Identifiers (Names)
# Needs: name-mangling


class Box:
    def __init__(self):
        self._Box__size = 3

    def items(self):
        yield self.__size
        yield from (self.__size + step for step in (1, 2))


def main():
    try:
        print(list(Box().items()))
    except BaseException as error:
        print(type(error).__name__)


main()
