# Rule: A generator that delegates to itself gets ValueError at the yield from, and can go on.
# Source: PEP 380
# Needs: none


def body(box):
    try:
        yield from box[0]
    except BaseException as error:
        print(type(error).__name__)
    yield "alive"


def main():
    box = []
    box.append(body(box))
    print(list(box[0]))


main()
