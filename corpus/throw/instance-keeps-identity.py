# Rule: The instance given to throw is the one that the handler sees, and the one that comes back
# out.
# Source: Language reference, Generator-iterator methods
# Needs: none


def body(sent):
    try:
        yield
    except KeyError as error:
        print(error is sent)
        raise


def main():
    sent = KeyError(1)
    g = body(sent)
    next(g)
    try:
        g.throw(sent)
    except KeyError as error:
        print(error is sent)


main()
