# Rule: Reading f_locals does not make a later resume restore the values that were read.
# Source: PEP 667
# Needs: frame-locals, gi-frame, nonlocal


def body():
    value = 1

    def change():
        nonlocal value
        value = 2

    yield change
    yield value


def main():
    g = body()
    change = next(g)
    print(g.gi_frame.f_locals["value"])
    change()
    print(next(g))


main()
