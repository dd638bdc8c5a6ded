# Rule: Generators of one function have separate frames, which share the code and the globals.
# Source: Language reference, Frame objects
# Needs: frame-stack, gi-frame


def body():
    yield


def main():
    a, b = body(), body()
    next(a), next(b)
    print(a.gi_frame is b.gi_frame, a.gi_frame.f_code is b.gi_frame.f_code)
    print(a.gi_frame.f_globals is globals())


main()
