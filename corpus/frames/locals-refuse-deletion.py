# Rule: A generator's variable cannot be removed through f_locals.
# Source: PEP 667
# Needs: frame-locals-proxy, same-cpython, frame-locals, gi-frame

def body(value):
    yield value


def main():
    g = body(1)
    for remove in (g.gi_frame.f_locals.pop, g.gi_frame.f_locals.__delitem__):
        try:
            remove("value")
        except Exception as error:
            print(type(error).__name__)
    print(list(g))


main()
