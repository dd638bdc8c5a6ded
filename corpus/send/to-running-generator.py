# Rule: send to a running generator raises ValueError, also during its very first resume.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body(box):
    try:
        box[0].send(1)
    except BaseException as error:
        print(type(error).__name__)
    yield 1
    try:
        box[0].send(1)
    except BaseException as error:
        print(type(error).__name__)


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
