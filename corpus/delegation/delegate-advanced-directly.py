# Rule: The delegate can be resumed directly while it is delegated to. If it finishes that way,
# yield from gets None.
# Source: PEP 380
# Needs: generator-return


def inner():
    yield 1
    yield 2
    yield 3
    return 4


def outer(delegate):
    yield "result", (yield from delegate)


def main():
    delegate = inner()
    g = outer(delegate)
    print(next(g), next(delegate), next(g))
    try:
        next(delegate)
    except StopIteration as stop:
        print("returned", stop.value)
    print(list(g))


main()
