# Rule: A generator can be weakly referenced. Finishing does not clear the reference; dropping does,
# and calls its callback.
# Source: Library manual, weakref
# Needs: finalisation, module-weakref, refcounting

import weakref


def body():
    yield 1


def main():
    box = [body()]
    reference = weakref.ref(box[0], lambda dead: print("callback"))
    print(list(reference()), reference() is box[0])
    box.clear()
    print(reference() is None)


main()
