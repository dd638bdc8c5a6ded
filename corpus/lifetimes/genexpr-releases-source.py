# Rule: A generator expression holds the only reference to its source, which is finalised when the
# expression is dropped.
# Source: Language reference, Generator expressions; PEP 342
# Needs: finalisation, refcounting


def source():
    try:
        yield 1
        yield 2
    finally:
        print("source finally")


def main():
    box = [(item for item in source())]
    print(next(box[0]))
    box.clear()
    print("dropped")


main()
