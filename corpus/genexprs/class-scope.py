# Rule: In a class body only the first iterable sees the class's variables.
# Source: Language reference, Naming and binding
# Needs: none

size = "global"


class Holder:
    size = "class"
    items = (1, 2)
    first = list((item, size) for item in items)
    later = (item for _ in (0,) for item in items)


def main():
    print(Holder.first)
    try:
        list(Holder.later)
    except BaseException as error:
        print(type(error).__name__)


main()
