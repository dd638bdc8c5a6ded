# Rule: Sending a value to a delegate that has no send raises AttributeError inside the delegating
# generator.
# Source: PEP 380
# Needs: none


def body(items):
    try:
        yield from items
    except AttributeError:
        yield "handled"


def main():
    for items in ([1, 2], (1, 2), "ab", range(2)):
        g = body(items)
        next(g)
        print(g.send(5))
        g.close()


main()
