# Rule: When a suspended generator is dropped, its weak references are cleared before its cleanup
# runs.
# Source: Library manual, weakref; PEP 342
# Needs: finalisation, module-weakref, refcounting, same-cpython

import weakref


def body(references):
    try:
        yield
    finally:
        print("cleanup", references[0]() is None)


def main():
    references = []
    box = [body(references)]
    references.append(weakref.ref(box[0], lambda dead: print("callback")))
    next(box[0])
    box.clear()


main()
