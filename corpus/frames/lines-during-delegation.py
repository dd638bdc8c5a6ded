# Rule: While a delegate advances, the delegating frame stays at its yield from.
# Source: Language reference, Frame objects; PEP 380
# Needs: frame-lines, gi-frame


def inner():
    yield 1
    yield 2


def outer(delegate):
    yield from delegate


def main():
    delegate = inner()
    g = outer(delegate)
    for _ in g:
        print(g.gi_frame.f_lineno, delegate.gi_frame.f_lineno)


main()
