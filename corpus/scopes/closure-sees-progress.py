# Rule: A closure over a generator's local sees each new value as the generator advances, and the
# last one after it ends.
# Source: Language reference, Naming and binding
# Needs: none


def body():
    count = 0
    yield lambda: count
    count = 1
    yield
    count = 2


def main():
    g = body()
    read = next(g)
    print(read())
    next(g)
    print(read())
    list(g)
    print(read())


main()
