# Rule: gi_frame is None once a started generator has returned, failed or been closed.
# Source: Library manual, inspect
# Needs: gi-frame


def body():
    yield


def main():
    for finish in (next, lambda g: g.throw(KeyError(1)), lambda g: g.close()):
        g = body()
        next(g)
        before = g.gi_frame is None
        try:
            finish(g)
        except BaseException as error:
            print(type(error).__name__)
        print(before, g.gi_frame is None)


main()
