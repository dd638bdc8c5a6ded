# Rule: gi_state names the state of a generator.
# Source: Library manual, inspect
# Needs: gi-state


def body(box):
    yield box[0].gi_state


def main():
    box = []
    g = body(box)
    box.append(g)
    print(g.gi_state, next(g), g.gi_state, list(g), g.gi_state)


main()
