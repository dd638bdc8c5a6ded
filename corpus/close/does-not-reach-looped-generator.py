# Rule: Closing a generator does not close another that it merely loops over.
# Source: Language reference, Generator-iterator methods; Language reference, The for statement
# Needs: none


def inner():
    try:
        yield 1
        yield 2
    finally:
        print("inner finally")


def outer(source):
    for item in source:
        yield item


def main():
    source = inner()
    g = outer(source)
    next(g)
    g.close()
    print("closed")
    print(list(source))


main()
