# Rule: The repr of a generator shows its kind and its current qualified name.
# Source: Library manual, inspect
# Needs: same-cpython


def body():
    yield


def main():
    g = body()
    print(repr(g).split(" at ")[0])
    g.__qualname__ = "other"
    print(repr(g).split(" at ")[0])


main()
