# Rule: Finalising a delegating generator closes its delegate, even one that is still referenced
# elsewhere.
# Source: PEP 380; PEP 342
# Needs: finalisation, refcounting


def inner():
    try:
        yield 1
        yield 2
    finally:
        print("inner finally")


def outer(delegate):
    yield from delegate


def main():
    delegate = inner()
    print(next(outer(delegate)))
    print(list(delegate))


main()
