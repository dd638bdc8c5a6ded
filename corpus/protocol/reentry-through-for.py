# Rule: A for loop over a running generator raises ValueError; it does not take the generator for
# empty.
# Source: PEP 255
# Needs: none


def body(box):
    yield 1
    for item in box[0]:
        yield item


def main():
    box = []
    g = body(box)
    box.append(g)
    try:
        print(list(g))
    except BaseException as error:
        print(type(error).__name__)
    print(list(g))


main()
