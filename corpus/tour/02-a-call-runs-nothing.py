# Rule: Calling a generator function builds a frame, binds the arguments in it, and runs none of the
# body.
# Source: PEP 255; Language reference, Yield expressions
# Needs: frame-locals, gi-frame


def greet(name):
    print("the body starts")
    message = "hello " + name
    yield message


def main():
    g = greet("world")
    # The frame exists and holds the argument. `message` is not bound yet.
    print("called", sorted(g.gi_frame.f_locals))
    # Only a resume runs code.
    print(next(g))
    print("resumed", sorted(g.gi_frame.f_locals))
    g.close()


main()
