# Rule: A generator that is running in one thread cannot be resumed from another.
# Source: Language reference, Generator-iterator methods; Library manual, threading
# Needs: module-threading

import threading


def intrude(g):
    try:
        next(g)
    except BaseException as error:
        print(type(error).__name__)


def body(box):
    thread = threading.Thread(target=intrude, args=box)
    thread.start()
    thread.join()
    yield 1


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
