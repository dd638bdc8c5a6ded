# Rule: Threads that share a serialised generator get each of its values once.
# Source: Library manual, threading
# Needs: iterator-helpers, module-threading

import threading


def source():
    yield from range(300)


def main():
    shared = threading.serialize_iterator(source())
    results = [[], [], []]
    threads = [threading.Thread(target=values.extend, args=(shared,)) for values in results]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    print(sorted(sum(results, [])) == list(range(300)))


main()
