# Rule: f_locals shows the values of cell and free variables, not their cells, even before the
# generator starts.
# Source: Language reference, Frame objects; PEP 667
# Needs: frame-locals, gi-frame


def outer(free):
    def body(shared):
        yield lambda: shared + free

    return body(1)


def main():
    g = outer(2)
    print(sorted(g.gi_frame.f_locals.items()))
    next(g)
    print(sorted(g.gi_frame.f_locals.items()))


main()
