# Rule: list.extend adds items as the generator yields them, so those before a failure stay.
# Source: Library manual, Mutable Sequence Types
# Needs: none


def body(items):
    yield len(items)
    yield len(items)
    raise KeyError(1)


def main():
    items = []
    try:
        items.extend(body(items))
    except BaseException as error:
        print(type(error).__name__)
    print(items)


main()
