# Rule: From Python 3.13, assigning to f_locals of a suspended generator changes its variable.
# Before, it has no effect.
# Source: PEP 667
# Needs: frame-locals, gi-frame


def body():
    value = "old"
    yield
    yield value


def main():
    g = body()
    next(g)
    g.gi_frame.f_locals["value"] = "new"
    print(list(g))


main()
