# Rule: A generator's f_locals has the methods of a mapping, and each writes through to the frame.
# Source: PEP 667
# Needs: frame-locals-proxy, frame-locals, gi-frame

def body(first, second):
    yield
    yield first, second


def main():
    g = body(1, 2)
    next(g)
    view = g.gi_frame.f_locals
    view.update({"first": 3})
    view |= {"second": 4}
    print(view.setdefault("first", 5), view.get("absent"), "second" in view, len(view))
    print(sorted(view.items()), view.copy() == dict(view), next(g))


main()
