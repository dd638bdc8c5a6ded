# Rule: A suspended delegate's frame has no f_back, although a generator is delegating to it.
# Source: Language reference, Frame objects; PEP 380
# Needs: frame-stack, gi-frame


def inner():
    yield


def outer(delegate):
    yield from delegate


def main():
    delegate = inner()
    g = outer(delegate)
    next(g)
    print(delegate.gi_frame.f_back is None, g.gi_frame.f_back is None)
    g.close()


main()
