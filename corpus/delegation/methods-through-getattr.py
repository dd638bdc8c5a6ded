# Rule: A proxy can supply the delegate's send, throw and close through __getattr__.
# Source: PEP 380
# Needs: none


class Proxy:
    def __init__(self, target):
        self.target = target

    def __iter__(self):
        return self

    def __next__(self):
        return next(self.target)

    def __getattr__(self, name):
        return getattr(self.target, name)


def inner():
    try:
        yield (yield 1)
    except KeyError:
        yield "handled"
    finally:
        print("finally")


def outer(delegate):
    yield from delegate


def main():
    target = inner()
    g = outer(Proxy(target))
    print(next(g), g.send(2), g.throw(KeyError(3)))
    g.close()
    print("closed", list(target))


main()
