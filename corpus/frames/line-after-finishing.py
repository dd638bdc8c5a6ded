# Rule: A frame kept past the end of its generator stays at the last line that ran.
# Source: Language reference, Frame objects; PEP 626
# Needs: frame-lines, gi-frame, generator-return


def body():
    yield 1
    if (yield 2):
        return "early"
    return "late"


def main():
    g = body()
    frame = g.gi_frame
    next(g), next(g)
    try:
        g.send(True)
    except StopIteration as stop:
        print("returned", stop.value)
    print(frame.f_lineno)


main()
