# Rule: throw on a running generator raises ValueError in place of the given exception, which is not
# delivered later.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body(box):
    try:
        box[0].throw(KeyError(1))
    except BaseException as error:
        print(type(error).__name__)
    yield 1
    yield 2


def main():
    box = []
    box.append(body(box))
    try:
        print(list(box[0]))
    except BaseException as error:
        print(type(error).__name__)


main()
