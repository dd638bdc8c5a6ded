# Rule: A generator is running while it closes, so its cleanup can neither close nor resume it.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body(box):
    try:
        yield
    finally:
        try:
            box[0].close()
        except BaseException as error:
            print(type(error).__name__)
        try:
            next(box[0])
        except BaseException as error:
            print(type(error).__name__)


def main():
    box = []
    box.append(body(box))
    next(box[0])
    print(box[0].close())


main()
