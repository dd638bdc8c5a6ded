# Rule: A local that is deleted before a yield is unbound after it, and can be bound again.
# Source: Language reference, The del statement
# Needs: none


def body(value, delete):
    if delete:
        del value
    yield
    try:
        yield value
    except NameError:
        value = "again"
        yield value


def main():
    print(list(body(1, False)), list(body(1, True)))


main()
