# Rule: Local variables live in the frame, so they keep their values from one resume to the next.
# Source: Language reference, Frame objects; PEP 255
# Needs: frame-locals, gi-frame


def running_total():
    total = 0
    for number in (5, 7):
        total += number
        yield
    del number
    yield


def main():
    g = running_total()
    # An ordinary function's locals would be gone by the time its caller could look.
    for _ in g:
        print(sorted(g.gi_frame.f_locals.items()))


main()
