# Rule: Closing a generator drops the generator that its for loop holds, which is finalised in turn.
# Source: PEP 342; Language reference, The for statement
# Needs: finalisation, refcounting


def inner():
    try:
        yield
    finally:
        print("inner finally")


def outer():
    for item in inner():
        yield item


def main():
    g = outer()
    next(g)
    g.close()
    print("closed", list(g))


main()
