# Rule: f_lasti of a delegating frame is the same after next, send and a throw that the delegate
# handles.
# Source: Language reference, Frame objects; PEP 380
# Needs: gi-frame, same-cpython


def inner():
    while True:
        try:
            yield
        except KeyError:
            pass


def outer():
    yield from inner()


def main():
    g = outer()
    for resume in (next, next, lambda g: g.send(1), lambda g: g.throw(KeyError(1))):
        resume(g)
        print(g.gi_frame.f_lasti)
    g.close()


main()
