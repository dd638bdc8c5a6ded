# Rule: A suspended frame remembers where it stopped: f_lineno is the line of the yield.
# Source: Language reference, Frame objects; PEP 255
# Needs: frame-lines, gi-frame


def steps():
    yield "first"
    yield "second"

    yield "third"


def main():
    g = steps()
    # One frame serves for the generator's whole life, so we can hold it and watch it move.
    frame = g.gi_frame
    for value in g:
        print(value, "at line", frame.f_lineno - frame.f_code.co_firstlineno, "of the function")


main()
