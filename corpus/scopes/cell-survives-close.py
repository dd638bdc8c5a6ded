# Rule: Closing a generator does not empty the variables that a closure still shares.
# Source: Language reference, Naming and binding
# Needs: module-gc

import gc


def body(value):
    yield lambda: value


def main():
    g = body([1])
    read = next(g)
    g.close()
    del g
    gc.collect()
    print(read())


main()
