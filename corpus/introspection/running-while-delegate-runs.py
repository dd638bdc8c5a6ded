# Rule: A delegating generator is running when its delegate was resumed through it, by any method,
# and not when it was resumed directly.
# Source: Library manual, inspect; PEP 380
# Needs: gi-running


def inner(box):
    while True:
        try:
            yield
        except KeyError:
            pass
        finally:
            print(box[0].gi_running)


def outer(delegate):
    yield from delegate


def main():
    box = []
    delegate = inner(box)
    g = outer(delegate)
    box.append(g)
    next(g)
    next(g)
    next(delegate)
    g.throw(KeyError(1))
    g.close()


main()
