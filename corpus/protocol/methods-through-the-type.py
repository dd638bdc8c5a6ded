# Rule: The generator methods can be called through the type, with the generator as first argument.
# Source: Language reference, Generator-iterator methods; Language reference, Special method lookup
# Needs: none


def body():
    yield (yield 1)


def main():
    g = body()
    kind = type(g)
    print(kind.__next__(g), kind.send(g, 2), kind.close(g))
    print(list(g))


main()
