# Rule: f_lasti is the offset of the instruction at which the frame stopped. It is finer than the
# line, and goes back when a loop does.
# Source: Language reference, Frame objects
# Needs: gi-frame, same-cpython


def steps():
    for _ in range(2):
        (yield "left"), (yield "right")


def main():
    g = steps()
    print("created", g.gi_frame.f_lasti)
    # Both yields are on one line. The offset tells them apart, and resuming continues from it.
    for value in g:
        print(value, g.gi_frame.f_lasti)


main()
