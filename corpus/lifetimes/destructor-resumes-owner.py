# Rule: A destructor that runs because a generator is releasing its locals finds that generator
# finished.
# Source: Language reference, Basic customization; Language reference, Generator-iterator methods
# Needs: destructors, finalisation, refcounting, same-cpython


class Meddler:
    def __init__(self, box):
        self.box = box

    def __del__(self):
        try:
            next(self.box[0])
        except BaseException as error:
            print(type(error).__name__)


def body(box):
    meddler = Meddler(box)
    yield


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
