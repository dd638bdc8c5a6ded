# Rule: While its delegate runs, by next, throw or close, the delegating generator counts as running
# and cannot be resumed.
# Source: PEP 380
# Needs: none


def inner(box):
    try:
        yield
    finally:
        try:
            next(box[0])
        except BaseException as error:
            print(type(error).__name__)


def outer(box):
    yield from inner(box)


def started():
    box = []
    box.append(outer(box))
    next(box[0])
    return box[0]


def main():
    try:
        next(started())
    except BaseException as error:
        print(type(error).__name__)
    try:
        started().throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__)
    started().close()


main()
