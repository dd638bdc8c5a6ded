# Rule: Resuming a running generator raises ValueError. If the body handles that, the generator goes
# on unharmed.
# Source: PEP 255; Language reference, Generator-iterator methods
# Needs: none


def body(box):
    try:
        next(box[0])
    except BaseException as error:
        print(type(error).__name__)
    yield 1
    yield 2


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
