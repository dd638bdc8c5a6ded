# Rule: After a throw ends one delegation, later operations go to the new delegate.
# Source: PEP 380
# Needs: none


def inner(name):
    try:
        yield name, (yield name)
    finally:
        print("leaving", name)


def outer():
    try:
        yield from inner("first")
    except KeyError:
        yield from inner("second")


def main():
    g = outer()
    print(next(g))
    print(g.throw(KeyError(1)))
    print(g.send(2))
    g.close()


main()
