# Rule: close on a running generator raises ValueError, and does not finish it.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body(box):
    yield 1
    try:
        box[0].close()
    except BaseException as error:
        print(type(error).__name__)
    yield 2
    yield 3


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
