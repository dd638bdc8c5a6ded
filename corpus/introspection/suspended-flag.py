# Rule: gi_suspended is true only at a yield: not before the start, while running, or after the end.
# Source: Library manual, inspect
# Needs: gi-suspended


def body(box):
    yield
    yield box[0].gi_suspended


def main():
    box = []
    g = body(box)
    box.append(g)
    print(g.gi_suspended)
    next(g)
    print(g.gi_suspended, next(g))
    g.close()
    print(g.gi_suspended)


main()
