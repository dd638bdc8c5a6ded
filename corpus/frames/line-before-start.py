# Rule: Before a generator starts, its frame is at the first line of its code object.
# Source: Language reference, Frame objects
# Needs: frame-lines, gi-code, gi-frame


def body(
    argument,
):
    """A docstring is not a place to stop."""
    yield argument


def main():
    g = body(1)
    print(g.gi_frame.f_lineno - g.gi_code.co_firstlineno)


main()
