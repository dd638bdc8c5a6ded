# Rule: A refused attempt to re-enter a generator leaves it marked as running.
# Source: Library manual, inspect; Language reference, Generator-iterator methods
# Needs: gi-running


def body(box):
    try:
        next(box[0])
    except BaseException as error:
        print(type(error).__name__)
    yield box[0].gi_running


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
