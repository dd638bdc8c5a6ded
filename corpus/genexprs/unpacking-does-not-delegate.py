# Rule: A starred generator expression does not pass sent values to the iterable.
# Source: PEP 798
# Needs: comprehension-unpacking

def source():
    print("received", (yield 1))
    yield 2


def main():
    g = (*source() for _ in [0])
    print(next(g), g.send("value"), list(g))


main()
