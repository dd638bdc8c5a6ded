# Rule: A generator's frame refuses writes to its code, variables and position.
# Source: Language reference, Frame objects
# Needs: same-cpython, gi-frame

def body():
    yield


def main():
    g = body()
    for name in ("f_back", "f_code", "f_locals", "f_globals", "f_builtins", "f_lasti", "f_lineno"):
        for change in (lambda: setattr(g.gi_frame, name, 1), lambda: delattr(g.gi_frame, name)):
            try:
                change()
            except Exception as error:
                print(name, type(error).__name__)


main()
