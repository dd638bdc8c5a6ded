# Rule: frame.clear() on a generator that has not started finishes it without running it.
# Source: Language reference, Frame objects
# Needs: frame-clear, gi-frame


def body():
    print("started")
    yield 1


def main():
    g = body()
    try:
        g.gi_frame.clear()
    except BaseException as error:
        print(type(error).__name__)
    print(list(g), g.gi_frame is None)


main()
