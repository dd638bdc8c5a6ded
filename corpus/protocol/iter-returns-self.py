# Rule: A generator is its own iterator in every state, and asking for it runs nothing.
# Source: Library manual, Iterator Types
# Needs: none


def body():
    print("started")
    yield 1


def main():
    g = body()
    print(iter(g) is g)
    next(g)
    print(iter(g) is g)
    print(list(g))
    print(iter(g) is g)


main()
