# Rule: If the delegate has no throw, the exception is raised at the yield from and the delegate is
# left as it was.
# Source: PEP 380
# Needs: none


def body(source):
    try:
        yield from source
    except KeyError as error:
        yield error.args


def main():
    source = iter([1, 2, 3])
    g = body(source)
    print(next(g), g.throw(KeyError(4)), list(g), list(source))


main()
