# Rule: A generator that drops the last named reference to itself keeps running until it yields.
# Source: Language reference, Objects, values and types
# Needs: finalisation, refcounting


def body(box):
    try:
        box.clear()
        print("still running")
        yield 1
    finally:
        print("finally")


def main():
    box = []
    box.append(body(box))
    value = next(box[0])
    print(value)


main()
