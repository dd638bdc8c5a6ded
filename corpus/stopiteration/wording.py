# Rule: The errors that the generator protocol raises by itself have CPython's messages.
# Source: PEP 479; Language reference, Generator-iterator methods
# Needs: same-cpython


def leaks():
    yield
    raise StopIteration


def ignores():
    try:
        yield
    finally:
        yield


def reenters(box):
    yield next(box[0])


def main():
    try:
        leaks().send(1)
    except BaseException as error:
        print(type(error).__name__, error.args)
    try:
        list(leaks())
    except BaseException as error:
        print(type(error).__name__, error.args)
    try:
        leaks().throw(1)
    except BaseException as error:
        print(type(error).__name__, error.args)
    g = ignores()
    next(g)
    try:
        g.close()
    except BaseException as error:
        print(type(error).__name__, error.args)
    g.close()
    box = []
    box.append(reenters(box))
    try:
        next(box[0])
    except BaseException as error:
        print(type(error).__name__, error.args)


main()
