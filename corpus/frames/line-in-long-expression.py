# Rule: In an expression that spans lines, a suspended frame is at the line of the yield itself.
# Source: Language reference, Frame objects; PEP 626
# Needs: frame-lines, gi-frame, generator-return


def body():
    return [
        (yield 1),
        "between",
        (yield 2),
    ]


def main():
    g = body()
    for value in g:
        print(value, g.gi_frame.f_lineno)


main()
