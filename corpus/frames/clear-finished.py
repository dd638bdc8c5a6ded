# Rule: frame.clear() releases the locals that a kept frame holds after its generator has finished.
# Source: Language reference, Frame objects
# Needs: destructors, finalisation, frame-clear, frame-locals, gi-frame, refcounting


class Token:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("released", self.name)


def body():
    token = Token("local")
    yield


def main():
    g = body()
    frame = g.gi_frame
    list(g)
    print("finished")
    frame.clear()
    print("cleared", sorted(frame.f_locals))


main()
