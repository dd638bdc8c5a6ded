# Rule: An exception in the element finishes the generator expression, and leaves the rest of the
# source unread.
# Source: Language reference, Generator expressions; PEP 255
# Needs: none


def main():
    source = iter([1, 0, 2])
    g = (10 // item for item in source)
    print(next(g))
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__)
    print(list(g), list(source))


main()
