# Rule: From Python 3.13, an f_locals obtained earlier follows the generator as it runs. Before, it
# is a snapshot.
# Source: PEP 667
# Needs: frame-locals, gi-frame


def body():
    value = 1
    yield
    value = 2
    yield


def main():
    g = body()
    next(g)
    view = g.gi_frame.f_locals
    next(g)
    print(view["value"])


main()
