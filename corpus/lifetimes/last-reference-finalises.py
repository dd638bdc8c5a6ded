# Rule: A suspended generator gets GeneratorExit when its last reference goes, not before.
# Source: PEP 342
# Needs: finalisation, refcounting, generator-exit


def body():
    try:
        yield
    except GeneratorExit:
        print("GeneratorExit")


def main():
    box = [body()] * 2
    next(box[0])
    del box[0]
    print("one left")
    del box[0]
    print("none left")


main()
