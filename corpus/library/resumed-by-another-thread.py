# Rule: A generator belongs to no thread. Another can resume it, and finds its handled exception
# there.
# Source: Language reference, Yield expressions; Library manual, threading
# Needs: exc-info, module-threading

import sys
import threading


def handled():
    return type(sys.exc_info()[1]).__name__


def body():
    try:
        raise KeyError(1)
    except KeyError:
        for _ in range(3):
            yield threading.current_thread() is threading.main_thread(), handled()


def main():
    g = body()
    print(next(g))
    thread = threading.Thread(target=lambda: print(next(g), handled()))
    thread.start()
    thread.join()
    print(list(g))


main()
