# Rule: gi_running is true only while the body executes.
# Source: Library manual, inspect
# Needs: gi-running


def body(box):
    yield box[0].gi_running


def main():
    box = []
    g = body(box)
    box.append(g)
    print(g.gi_running)
    print(next(g), g.gi_running)
    print(list(g), g.gi_running)


main()
