# Rule: CPython can neither pickle nor copy a generator, and trying does not advance it.
# Source: Library manual, pickle; Library manual, copy
# Needs: module-copy, module-pickle, same-cpython

import copy
import pickle


def body():
    yield 1


def main():
    g = body()
    try:
        pickle.dumps(g)
    except BaseException as error:
        print(type(error).__name__)
    try:
        copy.copy(g)
    except BaseException as error:
        print(type(error).__name__)
    try:
        copy.deepcopy(g)
    except BaseException as error:
        print(type(error).__name__)
    print(list(g))


main()
