# Rule: A frame owns its locals. They die when the generator ends, unless something still holds the
# frame.
# Source: Language reference, Frame objects; Language reference, Objects, values and types
# Needs: destructors, finalisation, frame-locals, gi-frame, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def holder(name):
    token = Token(name)
    yield


def main():
    # Nothing else holds this frame, so the token dies as the generator ends.
    list(holder("at once"))
    print("first generator finished")

    g = holder("late")
    frame = g.gi_frame
    list(g)
    # The generator has let go of the frame, but we have not. A traceback does the same.
    print("second generator finished")
    del frame
    print("frame dropped")


main()
